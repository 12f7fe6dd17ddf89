package dev.deskhand;

import org.jspecify.annotations.Nullable;

/**
 * A display, service, permission, library or browser is missing, or its connection is lost. If the
 * operating system withholds a permission, one of its causes is a {@link SecurityException}.
 */
public final class UnavailableException extends DeskhandException {
  /** Makes one. */
  public UnavailableException(String message) {
    super(message, null);
  }

  /** Makes one with a cause. */
  public UnavailableException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }
}
