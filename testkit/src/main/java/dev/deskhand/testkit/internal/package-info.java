/** The extension and its failure report. Not API. */
@NullMarked
package dev.deskhand.testkit.internal;

import org.jspecify.annotations.NullMarked;
