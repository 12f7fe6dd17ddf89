package dev.deskhand.core.internal.guard;

import dev.deskhand.DeskhandException;
import dev.deskhand.Policy;
import dev.deskhand.Screenshot;
import dev.deskhand.Turn;
import dev.deskhand.core.internal.desk.Desk;
import dev.deskhand.core.internal.desk.Link;
import dev.deskhand.spi.Deadline;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;

/** The screenshot budgets of the current turn, and the clean-up at its end. */
public final class Turns {
  private final Policy policy;
  private final Desk desk;
  private final AtomicInteger attempts = new AtomicInteger();
  private final AtomicLong bytes = new AtomicLong();
  private final AtomicLong calls = new AtomicLong();

  Turns(Policy policy, Desk desk) {
    this.policy = policy;
    this.desk = desk;
  }

  void markUsed() {
    calls.incrementAndGet();
  }

  public Turn begin() {
    attempts.set(0);
    bytes.set(0);
    long callsBefore = calls.get();
    AtomicBoolean open = new AtomicBoolean(true);
    return () -> {
      if (open.getAndSet(false) && calls.get() != callsBefore && policy.cleanupOnTurnEnd()) {
        cleanUp();
      }
    };
  }

  private void cleanUp() {
    Deadline deadline = Deadline.after(policy.cleanupTimeout());
    for (Link link : desk.links()) {
      try {
        link.backend().cleanUp(deadline);
      } catch (DeskhandException e) {
        System.getLogger(Turns.class.getName())
            .log(System.Logger.Level.WARNING, "Cleaning up after a turn failed", e);
      }
    }
  }

  /** Counts an attempt at an automatic screenshot. Returns false if the turn has none left. */
  public boolean spendAttempt() {
    int most = policy.maxAutomaticScreenshotsPerTurn();
    return attempts.getAndUpdate(count -> Math.min(count + 1, most)) < most;
  }

  /** Counts its size. Returns false, and counts nothing, if it does not fit. */
  public boolean spendBytes(Screenshot screenshot) {
    long size = screenshot.png().length;
    long room = policy.maxAutomaticScreenshotBytesPerTurn() - size;
    return bytes.getAndUpdate(spent -> spent <= room ? spent + size : spent) <= room;
  }
}
