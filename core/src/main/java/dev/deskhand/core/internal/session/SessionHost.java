package dev.deskhand.core.internal.session;

import dev.deskhand.LaunchedProcess;
import dev.deskhand.UnavailableException;
import dev.deskhand.core.internal.observe.Services;
import dev.deskhand.spi.Host;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/** What a session does for its back ends. */
record SessionHost(Services services) implements Host {
  @Override
  public void changed(String scope) {
    services.changes().signal(scope);
  }

  @Override
  public void changed() {
    services.changes().signal();
  }

  @Override
  public Map<String, String> environment() {
    return Map.copyOf(services.launcher().environment());
  }

  @Override
  public LaunchedProcess launch(List<String> command) {
    services.guard().apps().requireLaunchable(command.get(0));
    try {
      return services.launcher().start(command);
    } catch (IOException e) {
      throw new UnavailableException(String.valueOf(e.getMessage()), e);
    }
  }
}
