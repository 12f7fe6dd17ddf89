/** The one pipeline that validates, delivers and judges every action. */
@NullMarked
package dev.deskhand.core.internal.act;

import org.jspecify.annotations.NullMarked;
