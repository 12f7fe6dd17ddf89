package dev.deskhand;

import org.jspecify.annotations.Nullable;

/** Several roots or elements match where one was needed. */
public final class AmbiguousException extends DeskhandException {
  /** Makes one. */
  public AmbiguousException(String message) {
    super(message, null);
  }

  /** Makes one with a cause. */
  public AmbiguousException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }
}
