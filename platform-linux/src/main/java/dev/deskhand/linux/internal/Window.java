package dev.deskhand.linux.internal;

import dev.deskhand.linux.internal.atspi.Frame;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What is remembered of a root for as long as it is open. */
final class Window {
  /** Its X window, or zero for a window of a Wayland app. */
  final long id;

  final long firstSeen = System.nanoTime();
  final Optional<String> executable;

  /** Its tree, once that is found. */
  volatile @Nullable Frame frame;

  /** Whether its tree calls it modal. Swing does not tell the window manager. */
  volatile boolean modal;

  Window(long id, Optional<String> executable) {
    this.id = id;
    this.executable = executable;
  }
}
