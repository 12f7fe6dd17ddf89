package dev.deskhand;

import org.jspecify.annotations.Nullable;

/** The request is malformed, such as bad key syntax or a ref of another state. */
public final class InvalidRequestException extends DeskhandException {
  /** Makes one. */
  public InvalidRequestException(String message) {
    super(message, null);
  }

  /** Makes one with a cause. */
  public InvalidRequestException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }
}
