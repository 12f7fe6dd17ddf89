/** A desktop of a session's own: an X server, a session bus and a window manager. */
@NullMarked
package dev.deskhand.linux.internal.desktop;

import org.jspecify.annotations.NullMarked;
