/**
 * The Windows back end, for 64-bit JVMs. Native calls are made on the threads of {@code Workers}
 * and {@code MessageThread} alone, since only those are set to see physical pixels.
 */
@NullMarked
package dev.deskhand.windows.internal;

import org.jspecify.annotations.NullMarked;
