package dev.deskhand;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The way in.
 *
 * <pre>{@code
 * Desktop.roots().app("mousepad").observe().search("Save").act();
 * }</pre>
 */
public final class Desktop {
  private static final InheritableThreadLocal<@Nullable Binding> BOUND =
      new InheritableThreadLocal<>();
  private static @Nullable Session shared;

  private Desktop() {}

  /** Returns every root of the {@linkplain #session() default session}. */
  public static Roots roots() {
    return session().roots();
  }

  /**
   * Returns the default session: the one {@linkplain #bind bound} to this thread, or else one that
   * is opened at first use and closed when the JVM ends.
   *
   * @throws UnavailableException if there is no desktop to open
   */
  public static Session session() {
    for (Binding binding = BOUND.get(); binding != null; binding = binding.outer) {
      if (!binding.ended) {
        return binding.session;
      }
    }
    return sharedSession();
  }

  private static synchronized Session sharedSession() {
    if (shared == null || !shared.isOpen()) {
      shared = open();
    }
    return shared;
  }

  /**
   * Opens a session on the user's desktop, with no policy.
   *
   * @throws UnavailableException if there is no desktop to open
   */
  public static Session open() {
    return configure().open();
  }

  /** Starts setting up a session. */
  public static SessionBuilder configure() {
    return new SessionBuilder();
  }

  /**
   * Makes a session the default on this thread, and on threads that it starts, until the result is
   * closed. That does not close the session.
   */
  public static Registration bind(Session session) {
    Binding binding = new Binding(Objects.requireNonNull(session), BOUND.get());
    BOUND.set(binding);
    return binding;
  }

  private static final class Binding implements Registration {
    final Session session;
    final @Nullable Binding outer;
    // Threads that inherited the binding keep the object, so it has to know that it is over.
    volatile boolean ended;

    Binding(Session session, @Nullable Binding outer) {
      this.session = session;
      this.outer = outer;
    }

    @Override
    public void close() {
      ended = true;
      if (equals(BOUND.get())) {
        BOUND.set(outer);
      }
    }
  }
}
