package dev.deskhand.ocr;

import dev.deskhand.DeadlineException;
import dev.deskhand.spi.Deadline;

/** Ends a read that is out of time. */
final class Deadlines {
  private Deadlines() {}

  static void check(Deadline deadline) {
    if (Thread.currentThread().isInterrupted()) {
      throw new DeadlineException("Interrupted while recognising text.");
    }
    if (deadline.expired()) {
      throw new DeadlineException(
          "Time ran out while recognising text. The lines read so far are kept for the next try.");
    }
  }

  /** For tight loops: looks at the clock once in some thousand steps. */
  static void check(Deadline deadline, int step) {
    if ((step & 0xFFF) == 0) {
      check(deadline);
    }
  }
}
