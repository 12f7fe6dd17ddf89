package dev.deskhand.core.internal.observe;

import dev.deskhand.Query;
import dev.deskhand.StaleStateException;
import dev.deskhand.UiState;
import dev.deskhand.core.internal.desk.Changes;
import dev.deskhand.core.internal.desk.ListedRoot;
import dev.deskhand.core.internal.guard.Operation;
import dev.deskhand.core.internal.search.Criteria;
import dev.deskhand.core.internal.tree.Item;
import dev.deskhand.core.internal.tree.Tree;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;

/** One read of one root: the tree, the handles behind it, and whether it may still be acted on. */
public final class Observation {
  /** The end of every message about staleness. It is untrue of a later step of a batch. */
  public static final String NOTHING_SENT =
      " Nothing was sent. Go on from the last action's successor, or observe again.";

  private static final Duration JUST_NOW = Duration.ofMillis(100);

  private final ListedRoot root;
  private final Sight sight;
  private final Lease lease;
  private final boolean hasUnreadText;
  private final Tree tree;
  private final long readAt = System.nanoTime();
  private volatile Stamp stamp;

  Observation(
      ListedRoot root,
      Sight sight,
      Stamp stamp,
      Lease lease,
      boolean hasUnreadText,
      Function<Observation, Tree> tree) {
    this.hasUnreadText = hasUnreadText;
    this.root = root;
    this.sight = sight;
    this.stamp = stamp;
    this.lease = lease;
    this.tree = tree.apply(this);
  }

  public ListedRoot root() {
    return root;
  }

  public Sight sight() {
    return sight;
  }

  public Tree tree() {
    return tree;
  }

  public UiState state() {
    return new UiState(tree.id(), tree);
  }

  boolean hasUnreadText() {
    return hasUnreadText;
  }

  /**
   * Returns whether finding no match among some elements shows that there is none. It does not if
   * they were cut short, if the app hangs, or if the match may be in pixels that were not read.
   */
  public boolean provesAbsence(Query query, List<Item> among) {
    return root.isResponding()
        && !(hasUnreadText && Criteria.canMatchRecognizedText(query))
        && among.stream().noneMatch(item -> item.isTruncated() && item.isShowing());
  }

  Stamp stamp() {
    return stamp;
  }

  Lease lease() {
    return lease;
  }

  /** Keeps the native handles alive until the call ends. */
  public void pin(Operation operation) {
    retain();
    operation.releaseLater(new Object(), lease::release);
  }

  void retain() {
    requireSameConnection();
    if (!lease.retain()) {
      throw stale("it was evicted to make room for newer states");
    }
  }

  private void requireSameConnection() {
    if (stamp.generation() != root.ref().link().generation()) {
      throw stale("the connection to its app was lost since");
    }
  }

  /** Throws if the app has been acted on since this was read. */
  public void requireCurrent() {
    requireSameConnection();
    if (stamp.epoch() != root.ref().epoch().current()) {
      throw stale("its app has been acted on since");
    }
  }

  /** Marks it as read after the action that the caller, who holds the lock, has just finished. */
  public void renew() {
    stamp = new Stamp(root.ref().epoch().current(), stamp.generation(), stamp.changes());
  }

  /** Returns how long ago the read ended. */
  public Duration age() {
    return Duration.ofNanos(System.nanoTime() - readAt);
  }

  /** Whether it was read a moment ago with no change signalled since, and so stands for now. */
  public boolean isFresh(Changes changes) {
    return age().compareTo(JUST_NOW) < 0 && stamp.equals(Stamp.of(root, changes));
  }

  public StaleStateException stale(String why) {
    return new StaleStateException(
        "State " + tree.id() + " of " + root + " is stale: " + why + "." + NOTHING_SENT);
  }
}
