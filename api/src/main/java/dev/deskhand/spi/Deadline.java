package dev.deskhand.spi;

import java.time.Duration;

/** A moment on the monotonic clock by which a call must return. */
public final class Deadline {
  private static final Duration LONGEST = Duration.ofDays(365);

  private final long nanoTime;

  private Deadline(long nanoTime) {
    this.nanoTime = nanoTime;
  }

  /** Returns the deadline that lies this long from now, at most a year. */
  public static Deadline after(Duration duration) {
    return new Deadline(
        System.nanoTime() + (duration.compareTo(LONGEST) > 0 ? LONGEST : duration).toNanos());
  }

  /** Returns this deadline, or one that lies {@code limit} from now if that is sooner. */
  public Deadline atMost(Duration limit) {
    Deadline other = after(limit);
    return other.nanoTime - nanoTime < 0 ? other : this;
  }

  /** Returns the time that is left, never below zero. */
  public Duration remaining() {
    return Duration.ofNanos(remainingNanos());
  }

  /** Returns the nanoseconds that are left, never below zero. */
  public long remainingNanos() {
    return Math.max(0, nanoTime - System.nanoTime());
  }

  /** Returns whether no time is left. */
  public boolean expired() {
    return remainingNanos() == 0;
  }

  @Override
  public String toString() {
    return "in " + remaining().toMillis() + " ms";
  }
}
