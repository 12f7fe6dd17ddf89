package dev.deskhand;

import org.jspecify.annotations.Nullable;

/** The element, the platform or headless mode does not allow it, so nothing was sent. */
public final class UnsupportedActionException extends DeskhandException {
  /** Makes one. */
  public UnsupportedActionException(String message) {
    super(message, null);
  }

  /** Makes one with a cause. */
  public UnsupportedActionException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }
}
