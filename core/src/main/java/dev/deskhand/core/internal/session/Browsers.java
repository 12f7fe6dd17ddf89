package dev.deskhand.core.internal.session;

import dev.deskhand.Mode;
import dev.deskhand.Roots;
import dev.deskhand.UiState;
import dev.deskhand.UnavailableException;
import dev.deskhand.core.internal.act.Pipeline;
import dev.deskhand.core.internal.act.Step;
import dev.deskhand.core.internal.desk.Blocking;
import dev.deskhand.core.internal.desk.Link;
import dev.deskhand.core.internal.desk.ListedRoot;
import dev.deskhand.core.internal.desk.Listing;
import dev.deskhand.core.internal.observe.Observation;
import dev.deskhand.core.internal.observe.Services;
import dev.deskhand.core.internal.observe.Sight;
import dev.deskhand.internal.ActionSpec;
import dev.deskhand.spi.Browser;
import dev.deskhand.spi.Deadline;
import java.net.URI;
import java.util.List;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/** The browser that a session launches, and those that it attaches to. */
final class Browsers {
  private final Services services;
  private final Providers providers;
  private final ReentrantLock starting = new ReentrantLock();
  private @Nullable Link own;

  Browsers(Services services, Providers providers) {
    this.services = services;
    this.providers = providers;
  }

  UiState launch(String url) {
    String address = Addresses.ofPage(url, services.guard().policy());
    return services
        .guard()
        .control(
            "launchBrowser " + Addresses.site(address),
            operation -> {
              operation.admit();
              Link link = ownBrowser(operation.deadline());
              ListedRoot page =
                  services
                      .desk()
                      .adopt(link, ((Browser) link.backend()).openPage(operation.deadline()));
              Listing listing = services.desk().list(link, operation.deadline());
              Observation blank =
                  services
                      .observer()
                      .read(operation, page, listing, Sight.of(Mode.FUSED), operation.deadline())
                      .orElseThrow(
                          () ->
                              new UnavailableException(
                                  "The new page closed at once. Launch it again."));
              return new Pipeline(services, operation, false)
                  .run(blank, List.of(Step.onPage(ActionSpec.Kind.NAVIGATE, address)))
                  .then();
            });
  }

  private Link ownBrowser(Deadline deadline) {
    Blocking.lock(starting, deadline, "the browser");
    try {
      if (own != null && !isUp(own, deadline)) {
        services.desk().remove(own);
        own = null;
      }
      if (own == null) {
        own =
            add(
                providers
                    .requireBrowser()
                    .launch(services.options(), new SessionHost(services), deadline));
      }
      return own;
    } finally {
      starting.unlock();
    }
  }

  private static boolean isUp(Link link, Deadline deadline) {
    try {
      return link.connected(deadline).isConnected();
    } catch (UnavailableException e) {
      return false;
    }
  }

  Roots attach(String endpoint) {
    URI address = Addresses.ofEndpoint(endpoint);
    return services
        .guard()
        .control(
            "attachBrowser",
            operation -> {
              operation.admit();
              Link link =
                  add(
                      providers
                          .requireBrowser()
                          .attach(
                              address,
                              services.options(),
                              new SessionHost(services),
                              operation.deadline()));
              return new FilteredRoots(
                  services,
                  RootFilter.NONE.and(
                      "the browser at " + address.getAuthority(),
                      root -> root.ref().link().equals(link)));
            });
  }

  private Link add(Browser browser) {
    Link link = new Link(browser, "the browser", services.options());
    services.desk().add(link);
    return link;
  }
}
