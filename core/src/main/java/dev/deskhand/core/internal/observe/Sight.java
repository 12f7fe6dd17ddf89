package dev.deskhand.core.internal.observe;

import dev.deskhand.Mode;

/**
 * How a root is read: the mode, and whether OCR covers the whole window or only its blind areas.
 */
public record Sight(Mode mode, boolean wholeWindow) {
  public static Sight of(Mode mode) {
    return new Sight(mode, mode == Mode.VISUAL);
  }

  /** Whether OCR on the whole window is allowed and could find more. */
  public boolean canDeepen() {
    return mode == Mode.FUSED && !wholeWindow;
  }
}
