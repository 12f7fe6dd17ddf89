package dev.deskhand;

import org.jspecify.annotations.Nullable;

/** Time ran out, or the caller was interrupted, in which case its flag is still set. */
public final class DeadlineException extends DeskhandException {
  /** Makes one. */
  public DeadlineException(String message) {
    super(message, null);
  }

  /** Makes one with a cause. */
  public DeadlineException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }
}
