package dev.deskhand.linux.internal.atspi;

import dev.deskhand.Rect;
import java.util.List;

/**
 * Where the window system has a window, in physical pixels.
 *
 * @param window the app's own window
 * @param frame with the window manager's decorations
 * @param content without the shadow that the app draws around itself
 * @param popups the popups that its process has open
 */
public record Surface(Rect window, Rect frame, Rect content, List<Rect> popups) {}
