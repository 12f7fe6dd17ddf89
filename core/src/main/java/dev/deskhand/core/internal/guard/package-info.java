/** Policy, approval and audit, around every call. */
@NullMarked
package dev.deskhand.core.internal.guard;

import org.jspecify.annotations.NullMarked;
