package dev.deskhand;

import org.jspecify.annotations.Nullable;

/** The base of every error. Its message says what was wanted, what was there, and what to do. */
public abstract class DeskhandException extends RuntimeException {
  DeskhandException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }
}
