package dev.deskhand;

import org.jspecify.annotations.Nullable;

/** The policy or its approver refused, so nothing was sent. */
public final class DeniedException extends DeskhandException {
  /** Makes one. */
  public DeniedException(String message) {
    super(message, null);
  }

  /** Makes one with a cause. */
  public DeniedException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }
}
