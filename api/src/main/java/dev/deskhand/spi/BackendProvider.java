package dev.deskhand.spi;

import dev.deskhand.Check;
import dev.deskhand.UnavailableException;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;

/** Opens the back end of one desktop platform. Found through {@link ServiceLoader}. */
public interface BackendProvider {
  /** Returns whether this provider is meant for the running OS. Loads no native code. */
  boolean isForThisSystem();

  /** Says why it cannot open, and the remedy; empty if it probably can. Loads no native code. */
  Optional<String> unavailable(SessionOptions options);

  /**
   * Opens the back end, on a desktop of its own if the options ask for one.
   *
   * @throws UnavailableException with the cause and the remedy
   */
  Backend open(SessionOptions options, Host host, Deadline deadline);

  /** Checks the display, accessibility service and permissions. Does not throw. */
  List<Check> diagnose(SessionOptions options, Deadline deadline);
}
