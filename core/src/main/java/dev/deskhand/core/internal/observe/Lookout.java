package dev.deskhand.core.internal.observe;

import dev.deskhand.Condition;
import dev.deskhand.NotFoundException;
import dev.deskhand.Query;
import dev.deskhand.State;
import dev.deskhand.core.internal.desk.ListedRoot;
import dev.deskhand.core.internal.desk.Listing;
import dev.deskhand.core.internal.guard.Operation;
import dev.deskhand.core.internal.search.Criteria;
import dev.deskhand.core.internal.search.NearMisses;
import dev.deskhand.core.internal.search.Search;
import dev.deskhand.core.internal.search.Wanted;
import dev.deskhand.core.internal.tree.Item;
import dev.deskhand.core.internal.tree.Tree;
import dev.deskhand.internal.ConditionSpec;
import dev.deskhand.internal.Specs;
import dev.deskhand.spi.Deadline;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Looks whether a condition holds, in one root and in the others of its app. */
public final class Lookout {
  private static final int SEARCHED_TEXT = 16 << 20;

  /**
   * What one look saw.
   *
   * @param home the root itself; empty if it has closed
   * @param where the root with a match
   * @param deepened whether the match took OCR on the whole window, beyond what was asked for
   */
  public record Sighting(
      boolean holds,
      Listing listing,
      Optional<Observation> home,
      Optional<Observation> where,
      boolean deepened) {}

  private final Services services;
  private final Operation operation;
  private final ListedRoot root;
  private final Sight sight;
  private final ConditionSpec condition;
  private final Optional<Wanted> words;
  private @Nullable Sighting last;

  public Lookout(Services services, Operation operation, Observation origin, Condition condition) {
    this.services = services;
    this.operation = operation;
    this.root = origin.root();
    this.sight = origin.sight();
    this.condition = Specs.of(condition);
    this.words = this.condition.words().map(Wanted::new);
  }

  /** Starts the wait for this condition, and adds its length to the call's deadline. */
  public Wait startWait() {
    Duration timeout = condition.timeout().orElse(services.options().waitTimeout());
    operation.allow(timeout);
    return new Wait(services.changes(), operation, timeout).watching(root);
  }

  /** Waits until it holds. */
  public Optional<Sighting> await(Wait wait) {
    return wait.until(
        () -> {
          Sighting sighting = look(null, wait.isOcrDue(), wait.readLimit());
          if (!sighting.holds()) {
            wait.saw(describe(sighting));
          }
          return Optional.of(sighting).filter(Sighting::holds);
        });
  }

  /** Looks once. An observation that is {@code known} to be current spares reading its root. */
  public Sighting look(@Nullable Observation known, boolean mayDeepen, Deadline deadline) {
    Listing listing = services.desk().list(root.ref().link(), deadline);
    Optional<Observation> home =
        known != null
            ? Optional.of(known)
            : listing.current(root).flatMap(now -> read(now, listing, deadline));
    List<Observation> seen = new ArrayList<>(home.stream().toList());
    Optional<Observation> where = home.filter(state -> hasMatch(state, deadline));
    for (Iterator<ListedRoot> others = others(listing); where.isEmpty() && others.hasNext(); ) {
      Optional<Observation> other = read(others.next(), listing, deadline);
      other.ifPresent(seen::add);
      where = other.filter(state -> hasMatch(state, deadline));
    }
    boolean deepen =
        where.isEmpty()
            && mayDeepen
            && condition.present()
            && sight.canDeepen()
            && Criteria.canMatchRecognizedText(condition.query());
    if (deepen) {
      where =
          seen.stream()
              .map(state -> services.observer().deepen(operation, state, listing, deadline))
              .filter(state -> hasMatch(state, deadline))
              .findFirst();
    }
    boolean holds =
        condition.present()
            ? where.isPresent()
            : where.isEmpty() && seen.stream().allMatch(this::provesAbsence);
    Optional<Observation> deepHome = where.filter(state -> state.root().isSameRoot(root));
    last = new Sighting(holds, listing, deepHome.or(() -> home), where, deepen);
    return last;
  }

  private Iterator<ListedRoot> others(Listing listing) {
    return listing.ofApp(root).stream()
        .filter(
            other -> condition.scope().isEmpty() && !other.isSameRoot(root) && other.isShowing())
        .iterator();
  }

  private Optional<Observation> read(ListedRoot which, Listing listing, Deadline deadline) {
    return services.observer().read(operation, which, listing, sight, deadline);
  }

  private List<Item> candidates(Tree tree) {
    return condition
        .scope()
        .map(scope -> Criteria.inside(tree, Criteria.whole(tree, scope), true))
        .orElse(tree.items());
  }

  private boolean hasMatch(Observation state, Deadline deadline) {
    List<Item> matches =
        new Search(state.tree(), condition.query(), candidates(state.tree())).showing();
    return words
        .map(
            wanted ->
                matches.stream().anyMatch(wanted::isWordsOf)
                    || matches.stream()
                        .anyMatch(
                            item ->
                                item.node().valueCut()
                                    && wanted.isWordsOf(wholeText(state, item, deadline))))
        .orElse(!matches.isEmpty());
  }

  private static String wholeText(Observation state, Item item, Deadline deadline) {
    try {
      return item.is(State.PASSWORD)
          ? ""
          : state
              .root()
              .backend()
              .readText(state.root().info(), item.node(), SEARCHED_TEXT, deadline);
    } catch (NotFoundException gone) {
      return "";
    }
  }

  private boolean provesAbsence(Observation state) {
    List<Item> candidates = candidates(state.tree());
    return state.provesAbsence(
        condition.query(), candidates.isEmpty() ? state.tree().items() : candidates);
  }

  private String describe(Sighting sighting) {
    if (sighting.where().isPresent()) {
      return "still there in " + sighting.where().get().root();
    }
    if (!condition.present()) {
      return "no match, but the tree was cut short or some pixels were not read, which proves nothing";
    }
    return sighting.home().isPresent() ? "no match" : "no match, and the root has closed";
  }

  /** Returns the last look that was finished. */
  public Optional<Sighting> last() {
    return Optional.ofNullable(last);
  }

  /** Returns lines for a message about the last look. */
  public String nearMisses() {
    Query query = condition.words().map(condition.query()::containing).orElse(condition.query());
    return last()
        .flatMap(sighting -> sighting.where().or(sighting::home))
        .map(state -> NearMisses.describe(state.tree(), query))
        .orElse("");
  }
}
