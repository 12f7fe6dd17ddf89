/**
 * Windows, pixels and real input on an X display.
 *
 * <p>It is built on libxcb and not Xlib, whose error handlers are process-wide, are shared with AWT
 * and exit when a display is lost. Requests are encoded here, so libxcb is the only library needed.
 */
@NullMarked
package dev.deskhand.linux.internal.x11;

import org.jspecify.annotations.NullMarked;
