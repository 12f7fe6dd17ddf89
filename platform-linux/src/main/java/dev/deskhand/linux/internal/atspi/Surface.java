package dev.deskhand.linux.internal.atspi;

import dev.deskhand.Rect;

/**
 * Where the window system has a window, in physical pixels.
 *
 * @param window the app's own window
 * @param frame with the window manager's decorations
 * @param content without the shadow that the app draws around itself
 */
public record Surface(Rect window, Rect frame, Rect content) {}
