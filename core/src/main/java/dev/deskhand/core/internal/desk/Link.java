package dev.deskhand.core.internal.desk;

import dev.deskhand.DeadlineException;
import dev.deskhand.UnavailableException;
import dev.deskhand.spi.Backend;
import dev.deskhand.spi.Deadline;
import dev.deskhand.spi.SessionOptions;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/**
 * One back end, reconnected with back-off. Calls make the attempts, and none waits for the next to
 * fall due: while the connection is down they fail at once.
 */
public final class Link {
  private final Backend backend;
  private final String name;
  private final SessionOptions options;
  private final ReentrantLock reconnecting = new ReentrantLock();
  private final AtomicLong generation = new AtomicLong();
  private final AtomicInteger attempts = new AtomicInteger();
  private Deadline nextAttempt = Deadline.after(Duration.ZERO);
  private @Nullable Deadline steadyAt;
  private String lastFailure = "";

  public Link(Backend backend, String name, SessionOptions options) {
    this.backend = backend;
    this.name = name;
    this.options = options;
  }

  /** Returns the back end as it is, connected or not. */
  public Backend backend() {
    return backend;
  }

  /** Returns a number that grows with each reconnection. */
  public long generation() {
    return generation.get();
  }

  /** Returns whether it is down but may yet come back. */
  public boolean isRetrying() {
    return !backend.isConnected() && attempts.get() < options.reconnectMaxAttempts();
  }

  /** Returns the back end, reconnecting first if that is needed and due. */
  public Backend connected(Deadline deadline) {
    if (!backend.isConnected()) {
      Blocking.lock(reconnecting, deadline, "the connection to " + name);
      try {
        if (!backend.isConnected()) {
          reconnect(deadline);
        }
      } finally {
        reconnecting.unlock();
      }
    }
    return backend;
  }

  private void reconnect(Deadline deadline) {
    if (steadyAt != null && steadyAt.expired()) {
      attempts.set(0);
    }
    steadyAt = null;
    if (isRetrying() && nextAttempt.expired()) {
      Duration delay =
          options
              .reconnectInitialDelay()
              .multipliedBy(1L << Math.min(attempts.getAndIncrement(), 30));
      nextAttempt = Deadline.after(delay).atMost(options.reconnectMaxDelay());
      // Raised first, so that no state from the old connection can act on the new one.
      generation.incrementAndGet();
      try {
        backend.reconnect(deadline);
      } catch (UnavailableException | DeadlineException e) {
        lastFailure = " " + e.getMessage();
      }
      if (backend.isConnected()) {
        steadyAt = Deadline.after(options.reconnectMaxDelay());
        return;
      }
    }
    throw new UnavailableException(
        "The connection to "
            + name
            + " is lost."
            + lastFailure
            + (isRetrying()
                ? " The next attempt to reconnect is due " + nextAttempt + "; call again then."
                : " After " + attempts + " attempts no more are made; open a new session."));
  }
}
