package dev.deskhand.core.internal.observe;

import dev.deskhand.core.internal.desk.Changes;
import dev.deskhand.core.internal.desk.Desk;
import dev.deskhand.core.internal.desk.Launcher;
import dev.deskhand.core.internal.guard.Guard;
import dev.deskhand.spi.SessionOptions;

/** The parts of one session that its calls work with. */
public record Services(
    SessionOptions options,
    Desk desk,
    Changes changes,
    Launcher launcher,
    Guard guard,
    Camera camera,
    Observer observer,
    StateStore states) {

  /** Blanks typed secrets in a message. */
  public String scrub(String message) {
    return guard.secrets().scrub(message);
  }
}
