package dev.deskhand;

import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** How and when a state was read. */
public interface Capture {
  /** Returns the mode that was asked for. */
  Mode mode();

  /** Returns when. */
  Instant time();

  /** Returns the image of a {@link Mode#VISUAL} state. */
  Optional<Screenshot> image();

  /** Returns what fell short, such as OCR being unavailable or the window being covered. */
  List<String> notes();
}
