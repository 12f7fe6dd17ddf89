package dev.deskhand.linux.internal.atspi;

import dev.deskhand.DeadlineException;
import dev.deskhand.spi.Deadline;
import java.time.Duration;

/** Decides how long a silent app is waited for. One that is visibly at work gets longer. */
final class Patience {
  /** The silence after which {@link #lose} is to be called. */
  static final Duration SLICE = Duration.ofSeconds(1);

  private static final int IDLE_SLICES = 5;
  private static final int WORKING_SLICES = 15;

  private static final Duration SOME_WORK = Duration.ofMillis(50);

  private final App app;
  private final Deadline deadline;
  private int silentSlices;
  private Duration workBefore = Duration.ZERO;

  Patience(App app, Deadline deadline) {
    this.app = app;
    this.deadline = deadline;
  }

  void regain() {
    silentSlices = 0;
  }

  /** Counts one slice of silence, and throws {@link DeadlineException} if that is too much. */
  void lose() {
    if (Proc.isStopped(app.pid())) {
      throw new DeadlineException(
          app + " is not responding: its process is stopped. Continue it (SIGCONT) or end it.");
    }
    if (deadline.expired()) {
      throw new DeadlineException(app + " did not answer in time.");
    }
    Duration work = Proc.work(app.pid());
    if (silentSlices == 0) {
      workBefore = work;
    }
    boolean working = work.minus(workBefore).compareTo(SOME_WORK) >= 0;
    if (++silentSlices >= (working ? WORKING_SLICES : IDLE_SLICES)) {
      throw new DeadlineException(
          app + " is not responding: it has answered nothing for " + silentSlices + " seconds.");
    }
  }
}
