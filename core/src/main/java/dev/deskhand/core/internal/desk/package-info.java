/** Connections to back ends, the roots that they list, and the processes of a session. */
@NullMarked
package dev.deskhand.core.internal.desk;

import org.jspecify.annotations.NullMarked;
