package dev.deskhand.core.internal.session;

import dev.deskhand.AmbiguousException;
import dev.deskhand.DeskhandException;
import dev.deskhand.NotFoundException;
import dev.deskhand.UnavailableException;
import dev.deskhand.core.internal.desk.ChildProcess;
import dev.deskhand.core.internal.desk.Link;
import dev.deskhand.core.internal.desk.ListedRoot;
import dev.deskhand.core.internal.desk.Listing;
import dev.deskhand.core.internal.guard.AppLists;
import dev.deskhand.core.internal.guard.Operation;
import dev.deskhand.core.internal.observe.Services;
import dev.deskhand.core.internal.observe.Wait;
import dev.deskhand.internal.Quoting;
import dev.deskhand.spi.Browser;
import dev.deskhand.spi.Deadline;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds, for one call, the roots that a filter means. */
final class RootFinder {
  private static final int LISTED = 12;

  /** The roots of one app that match, the one to observe first, and the listing they are from. */
  record Found(List<ListedRoot> roots, Listing listing) {
    ListedRoot first() {
      return roots.get(0);
    }
  }

  private final Services services;
  private final Operation operation;
  private final RootFilter filter;
  private List<ListedRoot> lastSeen = List.of();
  private @Nullable UnavailableException disconnected;

  RootFinder(Services services, Operation operation, RootFilter filter) {
    this.services = services;
    this.operation = operation;
    this.filter = filter;
  }

  /** Waits for a match for the session's usual time. */
  Found await() {
    Wait wait = new Wait(services.changes(), operation, extended(services.options().waitTimeout()));
    return wait.until(() -> lookPatiently(wait.readLimit()))
        .orElseThrow(
            () -> wait.failure().<DeskhandException>map(e -> e).orElseGet(() -> notFound(wait)));
  }

  /**
   * Waits for the first root of an app that was just launched, which takes longer than any other.
   */
  void awaitStart() {
    if (filter.process().filter(ChildProcess::isStarting).isPresent()) {
      new RootFinder(services, operation, RootFilter.of(filter.process().get())).await();
    }
  }

  private Duration extended(Duration usual) {
    Duration timeout =
        filter.process().filter(ChildProcess::isStarting).isPresent() && filter.parts().size() == 1
            ? services.options().callTimeout()
            : usual;
    operation.allow(timeout);
    return timeout;
  }

  /** Looks once, taking a connection that may come back as no match yet. */
  Optional<Found> lookPatiently(Deadline deadline) {
    try {
      disconnected = null;
      return look(deadline);
    } catch (UnavailableException e) {
      if (services.desk().links().stream().noneMatch(Link::isRetrying)) {
        throw e;
      }
      disconnected = e;
      return Optional.empty();
    }
  }

  /** Looks once. */
  Optional<Found> look(Deadline deadline) {
    Listing listing = services.desk().list(deadline);
    lastSeen = services.guard().apps().permitted(listing);
    List<ListedRoot> matches = lastSeen.stream().filter(filter::test).toList();
    if (matches.isEmpty()) {
      if (filter.namesItsApp()) {
        listing.roots().stream()
            .filter(filter::test)
            .findFirst()
            .ifPresent(
                root -> {
                  operation.concerns(root.app());
                  throw AppLists.denial(root.app());
                });
      }
      filter.process().ifPresent(this::requireAlive);
      return Optional.empty();
    }
    if (!filter.parts().isEmpty()
        && matches.stream().map(ListedRoot::pid).distinct().count() > 1
        && filter.process().isEmpty()) {
      throw new AmbiguousException(
          services.scrub(
              "Roots of several processes match "
                  + filter
                  + ":"
                  + list(matches)
                  + "\nNarrow the filter with pid, title or ref."));
    }
    List<ListedRoot> ordered = new ArrayList<>(matches);
    ordered.sort(
        Comparator.comparing((ListedRoot root) -> !root.isShowing())
            .thenComparing(root -> filter.parts().isEmpty() && !isFrontmost(root, matches))
            .thenComparing(root -> listing.blocker(root).isPresent()));
    operation.concerns(ordered.get(0).app());
    return Optional.of(
        new Found(
            filter.parts().isEmpty()
                ? ordered.stream().filter(ordered.get(0)::isSameApp).toList()
                : ordered,
            listing));
  }

  /** Pages are listed before windows, so with no filter the one in front has to be sought. */
  private static boolean isFrontmost(ListedRoot root, List<ListedRoot> all) {
    return all.stream()
        .filter(other -> !(other.backend() instanceof Browser) && other.isShowing())
        .findFirst()
        .map(
            window ->
                window.isSameApp(root)
                    || (root.backend() instanceof Browser && window.pid() == root.pid()))
        .orElse(true);
  }

  private void requireAlive(ChildProcess process) {
    process.trackDescendants();
    // An app that was told to quit is simply no longer there; one that crashed is worth an error.
    if (!process.isAlive() && (process.isStarting() || process.exitCode().orElse(0) != 0)) {
      String output = process.output().strip();
      int code = process.exitCode().orElse(0);
      throw new NotFoundException(
          process
              + " has exited with code "
              + code
              + ", so it has no root."
              + (code == 0 && process.isStarting()
                  ? " It may have handed over to a running instance; find that with roots().app(name)."
                  : "")
              + (output.isEmpty()
                  ? ""
                  : " Its output ended: "
                      + Quoting.quote(output.substring(Math.max(0, output.length() - 600)), 600)));
    }
  }

  DeskhandException notFound(Wait wait) {
    if (disconnected != null) {
      return disconnected;
    }
    return new NotFoundException(
        services.scrub(
            "No root matches "
                + filter
                + " after "
                + wait
                + ". "
                + (lastSeen.isEmpty() ? "None is open." : "These are open:" + list(lastSeen))
                + "\nStart the app, or change the filter."));
  }

  private static String list(List<ListedRoot> roots) {
    return roots.stream().limit(LISTED).map(root -> "\n  " + root).collect(Collectors.joining())
        + (roots.size() > LISTED ? "\n  and " + (roots.size() - LISTED) + " more" : "");
  }
}
