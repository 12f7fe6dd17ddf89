package dev.deskhand.linux.internal.atspi;

import java.time.Duration;

/** When an app last answered, and whether it owes an answer. */
final class Pulse {
  /** An app that answered this recently is not asked again. */
  private static final long FRESH_NANOS = Duration.ofMillis(500).toNanos();

  /** How long an answer may take. A hung app delays one listing by this much, and no later one. */
  static final Duration GRACE = Duration.ofMillis(500);

  private volatile long heardAt = System.nanoTime() - FRESH_NANOS;
  private volatile long askedAt;
  private volatile boolean owed;

  boolean isDue() {
    return !owed && System.nanoTime() - heardAt >= FRESH_NANOS;
  }

  void asked() {
    askedAt = System.nanoTime();
    owed = true;
  }

  void answered() {
    heard();
    owed = false;
  }

  void heard() {
    heardAt = System.nanoTime();
  }

  boolean isOwed() {
    return owed;
  }

  /** Whether an answer is owed and still worth waiting for. */
  boolean isAwaited() {
    return owed && System.nanoTime() - askedAt < GRACE.toNanos();
  }

  boolean isOverdue() {
    return owed && !isAwaited() && System.nanoTime() - heardAt >= FRESH_NANOS;
  }
}
