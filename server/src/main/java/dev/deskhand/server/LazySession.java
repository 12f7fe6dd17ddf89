package dev.deskhand.server;

import dev.deskhand.Session;
import dev.deskhand.UnavailableException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A session that opens at first use. If opening fails, the next use tries again. */
public final class LazySession implements Supplier<Session>, AutoCloseable {
  private final Supplier<Session> opener;
  private @Nullable Session session;
  private boolean closed;

  /** Makes one that opens its session with this. */
  public LazySession(Supplier<Session> opener) {
    this.opener = opener;
  }

  @Override
  public synchronized Session get() {
    if (closed) {
      throw new UnavailableException("The server is shutting down.");
    }
    if (session == null) {
      session = opener.get();
    }
    return session;
  }

  @Override
  public synchronized void close() {
    closed = true;
    if (session != null) {
      session.close();
    }
  }
}
