package dev.deskhand.linux.internal.dbus;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A connection could not be made, is lost, or carried something that is not D-Bus. */
public final class BusException extends RuntimeException {
  BusException(String message) {
    super(message);
  }

  BusException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }

  /** Returns whether the socket failed, as against what came over it. */
  public boolean isLoss() {
    return getCause() instanceof IOException;
  }

  static BusException malformed(String what) {
    return new BusException("Malformed D-Bus message: " + what);
  }
}
