package dev.deskhand.core.internal.session;

import dev.deskhand.AmbiguousException;
import dev.deskhand.DeadlineException;
import dev.deskhand.DeskhandException;
import dev.deskhand.Mode;
import dev.deskhand.NotFoundException;
import dev.deskhand.RootKind;
import dev.deskhand.core.internal.desk.ListedRoot;
import dev.deskhand.core.internal.desk.Listing;
import dev.deskhand.core.internal.guard.Operation;
import dev.deskhand.core.internal.observe.Observation;
import dev.deskhand.core.internal.observe.Services;
import dev.deskhand.core.internal.observe.Sight;
import dev.deskhand.core.internal.observe.Wait;
import dev.deskhand.core.internal.search.Criteria;
import dev.deskhand.core.internal.search.NearMisses;
import dev.deskhand.core.internal.search.Search;
import dev.deskhand.core.internal.tree.Item;
import dev.deskhand.core.internal.tree.Lines;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One use of a locator: looks for its matches again and again, and explains a failure. */
final class Locating {
  /**
   * What one look found.
   *
   * @param state the root with the matches or, if none has any, the frontmost
   * @param complete whether every root was read in full
   */
  record Look(Observation state, Listing listing, List<Item> matches, boolean complete) {
    boolean isSingle() {
      return matches.size() == 1;
    }
  }

  private final Services services;
  private final Operation operation;
  private final Selector selector;
  private final Sight sight;
  private final RootFinder finder;
  private final Wait wait;
  private @Nullable Look last;

  Locating(
      Services services,
      Operation operation,
      RootFilter filter,
      Selector selector,
      Mode mode,
      Duration timeout) {
    this.services = services;
    this.operation = operation;
    this.selector = selector;
    this.sight = Sight.of(mode);
    finder = new RootFinder(services, operation, filter);
    finder.awaitStart();
    operation.allow(timeout);
    wait = new Wait(services.changes(), operation, timeout);
  }

  /** Looks until a look satisfies {@code accept}. It gets an empty one while no root matches. */
  <T> Optional<T> until(Function<Optional<Look>, Optional<T>> accept) {
    return wait.until(
        () -> {
          Optional<Look> look = finder.lookPatiently(wait.readLimit()).flatMap(this::look);
          last = look.orElse(null);
          Optional<T> accepted = accept.apply(look);
          if (accepted.isEmpty() && look.filter(Look::isSingle).isEmpty()) {
            wait.saw(look.map(seen -> received(seen.matches())).orElse("no such root"));
          }
          return accepted;
        });
  }

  private Optional<Look> look(RootFinder.Found found) {
    Listing listing = found.listing();
    List<Observation> seen = new ArrayList<>();
    for (ListedRoot root : withDialogs(found)) {
      Optional<Observation> read =
          services.observer().read(operation, root, listing, sight, wait.readLimit());
      Optional<Look> match = read.flatMap(state -> match(state, listing));
      if (match.isPresent()) {
        return match;
      }
      read.ifPresent(seen::add);
    }
    if (wait.isOcrDue() && sight.canDeepen() && Criteria.canMatchRecognizedText(selector.query())) {
      for (Observation state : seen) {
        Optional<Look> match =
            match(services.observer().deepen(operation, state, listing, wait.readLimit()), listing);
        if (match.isPresent()) {
          return match;
        }
      }
    }
    boolean complete =
        seen.stream()
            .allMatch(state -> state.provesAbsence(selector.query(), state.tree().items()));
    return seen.stream().findFirst().map(state -> new Look(state, listing, List.of(), complete));
  }

  private Optional<Look> match(Observation state, Listing listing) {
    List<Item> matches = selector.select().apply(state.tree());
    return matches.isEmpty()
        ? Optional.empty()
        : Optional.of(new Look(state, listing, matches, true));
  }

  /** Returns the roots to look in: popups, then dialogs, then what the filter matched. */
  private static List<ListedRoot> withDialogs(RootFinder.Found found) {
    Listing listing = found.listing();
    Set<ListedRoot> roots = new LinkedHashSet<>();
    listing.ofApp(found.first()).stream()
        .filter(
            root ->
                root.isShowing()
                    && (root.isModal() || root.info().owner().isPresent() || !isMainWindow(root)))
        .forEach(roots::add);
    roots.addAll(found.roots());
    return roots.stream()
        .sorted(Comparator.comparing(root -> listing.blocker(root).isPresent()))
        .toList();
  }

  private static boolean isMainWindow(ListedRoot root) {
    return root.kind() == RootKind.WINDOW || root.kind() == RootKind.BROWSER_PAGE;
  }

  /** Returns the last look, unless the app then stopped answering. */
  Optional<Look> last() {
    return Optional.ofNullable(last).filter(look -> wait.failure().isEmpty());
  }

  void saw(String what) {
    wait.saw(what);
  }

  static String received(List<Item> matches) {
    return switch (matches.size()) {
      case 0 -> "no match";
      case 1 -> Lines.of(matches.get(0));
      default -> matches.size() + " matches";
    };
  }

  /** Returns the error for not finding exactly one match. */
  DeskhandException notOne() {
    if (wait.failure().isPresent()) {
      return timedOut("to be found");
    }
    if (last == null) {
      return finder.notFound(wait);
    }
    if (last.matches().size() > 1) {
      return new AmbiguousException(
          services.scrub(
              Search.ambiguity(selector.description(), last.state().tree(), last.matches())
                  + "\nNarrow the locator with nth, filter or nesting."
                  + wait.log()));
    }
    return last.matches().isEmpty()
        ? new NotFoundException(explain("to be found"))
        : timedOut("to be ready");
  }

  DeadlineException timedOut(String expected) {
    operation.admit();
    return new DeadlineException(explain(expected));
  }

  private String explain(String expected) {
    String message =
        "Expected: "
            + selector.description()
            + " "
            + expected
            + ", within "
            + wait
            + "\nReceived: ";
    if (last == null) {
      message +=
          wait.failure().isPresent()
              ? "no answer from the app"
              : finder.notFound(wait).getMessage();
    } else {
      List<Item> matches = last.matches();
      message +=
          received(matches)
              + " in "
              + last.state().root()
              + (matches.size() > 1 ? Lines.list(matches, 8) : "")
              + (matches.isEmpty()
                  ? NearMisses.describe(last.state().tree(), selector.query())
                  : "");
    }
    return services.scrub(message + wait.log());
  }
}
