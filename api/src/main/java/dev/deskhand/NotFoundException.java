package dev.deskhand;

import org.jspecify.annotations.Nullable;

/** No root, element, option or program matches. */
public final class NotFoundException extends DeskhandException {
  /** Makes one. */
  public NotFoundException(String message) {
    super(message, null);
  }

  /** Makes one with a cause. */
  public NotFoundException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }
}
