package dev.deskhand.core.internal.act;

import dev.deskhand.Capability;
import dev.deskhand.Rect;
import dev.deskhand.Role;
import dev.deskhand.State;
import dev.deskhand.core.internal.desk.Blocking;
import dev.deskhand.core.internal.desk.ListedRoot;
import dev.deskhand.core.internal.tree.Item;
import dev.deskhand.spi.Command;
import dev.deskhand.spi.Deadline;
import dev.deskhand.spi.Node;
import dev.deskhand.spi.Verb;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** Works out which part of a target can be seen, and scrolls until some of it can. */
final class Viewport {
  private static final Set<Role> CLIPPING =
      EnumSet.of(
          Role.PANE, Role.LIST_BOX, Role.TABLE, Role.DATA_GRID, Role.TREE_VIEW, Role.DOCUMENT);
  private static final Set<Role> ROWS =
      EnumSet.of(Role.LIST_ITEM, Role.TREE_ITEM, Role.DATA_ITEM, Role.CELL);
  private static final int MAX_WHEEL_ROUNDS = 200;

  /** More than any toolkit scrolls for one notch, so that a turn of the wheel never overshoots. */
  private static final int NOTCH_PIXELS = 150;

  private final Scene scene;

  Viewport(Scene scene) {
    this.scene = scene;
  }

  /** Returns the part of the target that is in view; empty if none is. */
  Optional<Rect> visiblePart(Target target) {
    Optional<Rect> box = target.part().or(() -> target.node().bounds());
    if (target.item().parent() == null) {
      return box.or(() -> Optional.of(target.root().bounds()));
    }
    if (target.is(State.OFFSCREEN) || !target.is(State.SHOWING)) {
      return Optional.empty();
    }
    return box.map(whole -> clip(target, whole)).filter(part -> !part.isEmpty());
  }

  private Rect clip(Target target, Rect whole) {
    if (!Targets.isInPopup(target.item())) {
      return whole.intersection(frame(target));
    }
    // A popup hangs out of its owner's window, but a row may be wider than the list in the popup.
    return clips(target).stream()
        .map(whole::intersection)
        .filter(part -> !part.isEmpty())
        .findFirst()
        .orElse(whole);
  }

  /** Returns the bounds of what may cut the target off, innermost first. */
  private static List<Rect> clips(Target target) {
    return target
        .item()
        .ancestors()
        .takeWhile(outer -> !Validator.opensPopup(outer))
        .filter(outer -> CLIPPING.contains(outer.role()) && outer.parent() != null)
        .flatMap(outer -> outer.bounds().stream())
        .toList();
  }

  /** Returns the area through which the target is seen. */
  private Rect frame(Target target) {
    boolean inPopup = Targets.isInPopup(target.item());
    List<Rect> clips = clips(target);
    Rect frame = inPopup && !clips.isEmpty() ? clips.get(0) : target.root().bounds();
    // Only the target was read again, so its ancestors' bounds hold only if the window has not
    // moved.
    if (target.root().isSameRoot(scene.origin.root())
        && !target.root().bounds().equals(scene.origin.root().bounds())) {
      return frame;
    }
    for (Rect clip : clips) {
      // A pane that has no pixel in the window, or none of a target in view, has wrong bounds.
      Rect narrower = frame.intersection(clip);
      boolean hides =
          target.node().bounds().filter(box -> box.intersection(narrower).isEmpty()).isPresent();
      if (!narrower.isEmpty() && (target.is(State.OFFSCREEN) || !hides)) {
        frame = narrower;
      }
    }
    return frame;
  }

  boolean isOutOfView(Target target) {
    return target.is(State.SHOWING)
        && (target.is(State.OFFSCREEN)
            || (target.node().bounds().isPresent() && visiblePart(target).isEmpty())
            || isSliverOfRow(target));
  }

  /** What shows of a row that has barely come over the edge may be only its list's border. */
  private boolean isSliverOfRow(Target target) {
    int height = target.node().bounds().map(Rect::height).orElse(0);
    return ROWS.contains(target.node().role())
        && target.part().isEmpty()
        && height < frame(target).height()
        && visiblePart(target).filter(part -> 2 * part.height() <= height).isPresent();
  }

  /** Scrolls a target into view as far as that can be done, and returns it as it then is. */
  Target reveal(Target target) {
    Target now = target;
    if (isOutOfView(now)
        && now.can(Capability.SCROLL_INTO_VIEW)
        && scene.courier.prepare(now.root(), now.command(Verb.SCROLL_INTO_VIEW).build())) {
      now = afterScrolling(now, now.node().bounds());
    }
    for (int round = 0;
        round < MAX_WHEEL_ROUNDS && isOutOfView(now) && !scene.isHeadless();
        round++) {
      Optional<Rect> before = place(now);
      if (before.isEmpty() || !turnWheelTowards(now, before.get())) {
        break;
      }
      now = afterScrolling(now, before);
      if (place(now).equals(before)) {
        break;
      }
    }
    return now;
  }

  /** A row out of view may have no bounds. Then it is taken to have an even share of its list. */
  private Optional<Rect> place(Target target) {
    Item list = target.item().parent();
    if (target.node().bounds().isPresent() || list == null) {
      return target.node().bounds();
    }
    int rows = list.childItems().size();
    long index = list.childItems().indexOf(target.item());
    return scene
        .reread(new Target(target.root(), list, list.node(), Optional.empty()))
        .flatMap(Node::bounds)
        .map(
            all ->
                new Rect(
                    all.x(),
                    all.y() + (int) (index * all.height() / rows),
                    all.width(),
                    all.height() / rows));
  }

  private boolean turnWheelTowards(Target target, Rect box) {
    ListedRoot root = scene.activate(target.root());
    Rect frame = frame(target);
    int down = notches(box.y(), box.bottom(), frame.y(), frame.bottom());
    int right = down == 0 ? notches(box.x(), box.right(), frame.x(), frame.right()) : 0;
    return (down != 0 || right != 0)
        && scene.courier.prepare(
            root,
            Command.builder(Verb.WHEEL)
                .addPath(frame.center())
                .scrollX(right)
                .scrollY(down)
                .build());
  }

  private static int notches(int start, int end, int frameStart, int frameEnd) {
    int gap = end > frameEnd ? end - frameEnd : Math.min(0, start - frameStart);
    return Integer.signum(gap) * Math.min(100, 1 + Math.abs(gap) / NOTCH_PIXELS);
  }

  /** Waits until the target has moved and come to rest; scrolling is often animated. */
  private Target afterScrolling(Target target, Optional<Rect> from) {
    Supplier<Target> fresh =
        () -> Targets.refresh(scene, target.root(), target.item(), target.part());
    Target now =
        scene
            .await(
                Duration.ofMillis(700),
                () ->
                    Optional.of(fresh.get())
                        .filter(read -> !place(read).equals(from) || !isOutOfView(read)))
            .orElse(target);
    Deadline limit = scene.operation.deadline().atMost(Scene.PATIENCE);
    Optional<Rect> before;
    do {
      before = place(now);
      Blocking.pause(limit.atMost(Duration.ofMillis(40)));
      now = fresh.get();
    } while (!place(now).equals(before) && !limit.expired());
    return now;
  }
}
