package dev.deskhand.core.internal.session;

import dev.deskhand.Check;
import dev.deskhand.DeadlineException;
import dev.deskhand.InvalidRequestException;
import dev.deskhand.Locator;
import dev.deskhand.Mode;
import dev.deskhand.NotFoundException;
import dev.deskhand.Query;
import dev.deskhand.Root;
import dev.deskhand.RootKind;
import dev.deskhand.Roots;
import dev.deskhand.Screenshot;
import dev.deskhand.UiState;
import dev.deskhand.core.internal.desk.Blocking;
import dev.deskhand.core.internal.desk.ListedRoot;
import dev.deskhand.core.internal.desk.Listing;
import dev.deskhand.core.internal.guard.Operation;
import dev.deskhand.core.internal.observe.Observation;
import dev.deskhand.core.internal.observe.Services;
import dev.deskhand.core.internal.observe.Sight;
import dev.deskhand.core.internal.observe.Wait;
import dev.deskhand.core.internal.tree.Texts;
import dev.deskhand.internal.Arguments;
import dev.deskhand.internal.Quoting;
import dev.deskhand.spi.Browser;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The implementation of {@link Roots}. */
final class FilteredRoots implements Roots {
  /** An app often shows its window a moment before it offers the tree. */
  private static final Duration FOR_A_TREE = Duration.ofSeconds(1);

  private static final int MAX_ATTEMPTS = 10;
  private static final Duration BETWEEN_ATTEMPTS = Duration.ofMillis(50);

  private final Services services;
  private final RootFilter filter;

  FilteredRoots(Services services, RootFilter filter) {
    this.services = services;
    this.filter = filter;
  }

  private Roots and(String description, Predicate<ListedRoot> test) {
    return new FilteredRoots(services, filter.and(description, test));
  }

  private Roots containing(String field, String text, Function<ListedRoot, Stream<String>> texts) {
    String wanted = Texts.foldSubstring(Arguments.searchText(text));
    Predicate<ListedRoot> test =
        root -> texts.apply(root).anyMatch(own -> Texts.foldSubstring(own).contains(wanted));
    return new FilteredRoots(
        services, filter.and(new RootFilter.Part(field + " " + Quoting.quote(text), test, true)));
  }

  @Override
  public Roots app(String name) {
    Arguments.notBlank("The name of the app", name);
    return and("app " + Quoting.quote(name), root -> root.isOfApp(name));
  }

  @Override
  public Roots title(String text) {
    return containing("title", text, root -> Stream.of(root.title()));
  }

  @Override
  public Roots text(String text) {
    return containing(
        "text",
        text,
        root ->
            Stream.concat(
                Stream.of(root.title(), root.app()),
                Stream.of(root.executable(), root.bundleId(), root.url())
                    .flatMap(Optional::stream)));
  }

  @Override
  public Roots pid(long pid) {
    return and("pid " + pid, root -> root.pid() == pid);
  }

  @Override
  public Roots kind(RootKind kind) {
    return new FilteredRoots(
        services,
        filter.and(new RootFilter.Part("kind " + kind.name(), root -> root.kind() == kind, true)));
  }

  @Override
  public Roots ref(String ref) {
    if (!ref.matches("@r[0-9]{1,18}")) {
      throw new InvalidRequestException(
          Quoting.quote(ref) + " is not a root ref. One looks like @r3.");
    }
    return and(ref, root -> root.ref().toString().equals(ref));
  }

  @Override
  public List<Root> list() {
    return services
        .guard()
        .observation(
            "list roots",
            operation -> {
              operation.admit();
              return List.<Root>copyOf(matches(services.desk().list(operation.deadline())));
            });
  }

  private List<ListedRoot> matches(Listing listing) {
    return services.guard().apps().permitted(listing).stream().filter(filter::test).toList();
  }

  @Override
  public UiState observe(Mode mode) {
    Sight sight = Sight.of(Objects.requireNonNull(mode));
    return services
        .guard()
        .observation(
            "observe",
            operation -> {
              // The root found may close before it is read, as a splash screen does.
              for (int attempt = 1; ; attempt++) {
                RootFinder.Found found = find(operation);
                Optional<Observation> read = readOnceReady(operation, found, sight);
                if (read.isPresent()) {
                  return services.states().keep(read.get());
                }
                if (attempt == MAX_ATTEMPTS) {
                  throw new NotFoundException(
                      found.first() + " closed before it could be read. List the roots again.");
                }
                Blocking.pause(operation.deadline().atMost(BETWEEN_ATTEMPTS));
              }
            });
  }

  private RootFinder.Found find(Operation operation) {
    RootFinder finder = new RootFinder(services, operation, filter);
    finder.awaitStart();
    RootFinder.Found found = finder.await();
    operation.admit();
    return found;
  }

  private Optional<Observation> readOnceReady(
      Operation operation, RootFinder.Found found, Sight sight) {
    ListedRoot root = found.first();
    Optional<Observation> first =
        services.observer().read(operation, root, found.listing(), sight, operation.deadline());
    Duration left = FOR_A_TREE.minus(root.ref().age());
    if (first.filter(FilteredRoots::hasNoTree).isEmpty()
        || left.isNegative()
        || root.backend() instanceof Browser) {
      return first;
    }
    Supplier<Optional<Observation>> again =
        () -> {
          Listing listing = services.desk().list(operation.deadline());
          return listing
              .current(root)
              .flatMap(
                  now ->
                      services
                          .observer()
                          .read(operation, now, listing, sight, operation.deadline()));
        };
    return new Wait(services.changes(), operation, left)
        .until(() -> again.get().filter(read -> !hasNoTree(read)))
        .or(again);
  }

  private static boolean hasNoTree(Observation observation) {
    return observation.tree().top().node().children().isEmpty();
  }

  @Override
  public Screenshot screenshot() {
    return services
        .guard()
        .observation(
            "screenshot",
            operation -> {
              RootFinder.Found found = find(operation);
              return services
                  .camera()
                  .capture(found.first(), found.listing(), operation.deadline());
            });
  }

  @Override
  public Locator locate(Query query) {
    return new LazyLocator(
        services, filter, Selector.of(query), Mode.FUSED, services.options().waitTimeout());
  }

  @Override
  public List<Check> diagnose() {
    return services
        .guard()
        .observation(
            "diagnose",
            operation -> {
              operation.admit();
              Listing listing = services.desk().list(operation.deadline());
              List<ListedRoot> matches = matches(listing);
              return matches.isEmpty()
                  ? List.of(
                      Check.failed(
                          "root",
                          "No root matches " + filter + ".",
                          "Start the app on this desktop, or list the roots to see its name."))
                  : matches.stream().map(root -> diagnose(operation, root, listing)).toList();
            });
  }

  private Check diagnose(Operation operation, ListedRoot root, Listing listing) {
    String name = root.toString();
    try {
      int size =
          services
              .observer()
              .read(operation, root, listing, Sight.of(Mode.SEMANTIC), operation.deadline())
              .map(read -> read.tree().items().size())
              .orElse(0);
      // A browser whose accessibility is off still shows a few frames.
      Optional<String> why =
          size <= 5 ? root.backend().explainEmptyTree(root.info()) : Optional.empty();
      String detail = "Its tree has " + size + (size == 1 ? " element." : " elements.");
      return why.isEmpty() && size > 1
          ? Check.ok(name, detail)
          : Check.warning(
              name,
              detail,
              why.orElse("The app offers no accessibility tree. FUSED mode reads it by OCR."));
    } catch (DeadlineException e) {
      return Check.failed(
          name,
          "The app does not answer.",
          "Wait for it, resume it if it is stopped, or restart it.");
    }
  }

  @Override
  public String toString() {
    return "roots: " + filter;
  }
}
