package dev.deskhand.spi;

import dev.deskhand.Check;
import dev.deskhand.UnavailableException;
import java.net.URI;
import java.util.List;
import java.util.ServiceLoader;

/** Starts browsers, or attaches to them. Found through {@link ServiceLoader}. */
public interface BrowserProvider {
  /**
   * Starts a browser through {@link Host#launch}. Closing the back end ends it and removes its
   * profile.
   *
   * @throws UnavailableException with the cause and the remedy
   */
  Browser launch(SessionOptions options, Host host, Deadline deadline);

  /**
   * Attaches to a running browser. Closing the back end leaves it running.
   *
   * @throws UnavailableException with the cause and the remedy
   */
  Browser attach(URI endpoint, SessionOptions options, Host host, Deadline deadline);

  /** Checks that a browser can be found. Does not throw. */
  List<Check> diagnose(SessionOptions options, Deadline deadline);
}
