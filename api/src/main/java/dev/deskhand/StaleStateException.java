package dev.deskhand;

import org.jspecify.annotations.Nullable;

/** The state no longer describes the app, so nothing was sent. Observe again. */
public final class StaleStateException extends DeskhandException {
  /** Makes one. */
  public StaleStateException(String message) {
    super(message, null);
  }

  /** Makes one with a cause. */
  public StaleStateException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }
}
