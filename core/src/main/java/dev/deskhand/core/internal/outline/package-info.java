/** Turns trees, elements and diffs into text. */
@NullMarked
package dev.deskhand.core.internal.outline;

import org.jspecify.annotations.NullMarked;
