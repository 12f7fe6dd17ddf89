package dev.deskhand.core.internal.desk;

import dev.deskhand.DeadlineException;
import dev.deskhand.spi.Deadline;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Lock;

/** The ways in which the engine blocks: each has a limit and gives way to an interrupt. */
public final class Blocking {
  private Blocking() {}

  /** Takes a lock, which guards {@code what}. */
  public static void lock(Lock lock, Deadline deadline, String what) {
    try {
      if (!lock.tryLock(deadline.remainingNanos(), TimeUnit.NANOSECONDS)) {
        throw new DeadlineException(
            "Another call kept " + what + " until the deadline. Try again once it has returned.");
      }
    } catch (InterruptedException e) {
      throw interrupted(e);
    }
  }

  /** Lets time pass. */
  public static void pause(Deadline until) {
    try {
      TimeUnit.NANOSECONDS.sleep(until.remainingNanos());
    } catch (InterruptedException e) {
      throw interrupted(e);
    }
  }

  /** Restores the interrupt flag, and returns the error to throw. */
  public static DeadlineException interrupted(InterruptedException cause) {
    Thread.currentThread().interrupt();
    return new DeadlineException("The calling thread was interrupted.", cause);
  }

  /** Runs a task on a new daemon thread. */
  public static Thread start(String name, Runnable task) {
    Thread thread = new Thread(task, "deskhand-" + name);
    thread.setDaemon(true);
    thread.start();
    return thread;
  }
}
