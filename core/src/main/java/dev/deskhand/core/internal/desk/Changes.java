package dev.deskhand.core.internal.desk;

import dev.deskhand.spi.Deadline;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Wakes waiting threads when a back end signals a change. Scopes share a fixed number of counters,
 * so that none need be forgotten; a collision is only a needless wake-up.
 */
public final class Changes {
  private final long[] counts = new long[64];
  private long unscoped;
  private long total;

  public synchronized void signal(String scope) {
    counts[slot(scope)]++;
    total++;
    notifyAll();
  }

  public synchronized void signal() {
    unscoped++;
    total++;
    notifyAll();
  }

  /** Returns a number that grows whenever the scope, or with null anything, may have changed. */
  public synchronized long count(@Nullable String scope) {
    return scope == null ? total : unscoped + counts[slot(scope)];
  }

  /** Waits until the count is no longer {@code seen}. Returns false if the limit came first. */
  public synchronized boolean await(@Nullable String scope, long seen, Deadline limit) {
    try {
      while (count(scope) == seen) {
        if (limit.expired()) {
          return false;
        }
        TimeUnit.NANOSECONDS.timedWait(this, limit.remainingNanos());
      }
      return true;
    } catch (InterruptedException e) {
      throw Blocking.interrupted(e);
    }
  }

  private int slot(String scope) {
    return Math.floorMod(scope.hashCode(), counts.length);
  }
}
