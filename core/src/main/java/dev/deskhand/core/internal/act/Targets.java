package dev.deskhand.core.internal.act;

import dev.deskhand.Rect;
import dev.deskhand.Screenshot;
import dev.deskhand.State;
import dev.deskhand.core.internal.desk.ListedRoot;
import dev.deskhand.core.internal.observe.Camera;
import dev.deskhand.core.internal.observe.Observer;
import dev.deskhand.core.internal.tree.Item;
import dev.deskhand.core.internal.tree.Lines;
import dev.deskhand.core.internal.tree.Roles;
import dev.deskhand.internal.Quoting;
import dev.deskhand.spi.Node;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Reads a target again before delivery, since epochs miss what the user or the app changed. */
final class Targets {
  private Targets() {}

  /** Returns the target as it is now. Gone or renamed is stale; moved is just moved. */
  static Target refresh(Scene scene, ListedRoot root, Item item, Optional<Rect> part) {
    if (item.recognition().isPresent()) {
      return recognized(scene, root, item, part);
    }
    Node fresh = unchanged(scene, root, item);
    Item label = item.label();
    if (label != null) {
      unchanged(scene, root, label);
    }
    return new Target(root, item, fresh, part);
  }

  private static Node unchanged(Scene scene, ListedRoot root, Item item) {
    String what = item.ref() + " " + Lines.roleAndName(item);
    Node fresh =
        Observer.reread(scene.operation, root, item.node())
            .orElseThrow(() -> scene.origin.stale(scene.services.scrub(what) + " is gone"));
    // A nameless row is known by its text, and a list that scrolls may reuse it for another.
    boolean reused =
        Roles.isOption(item.role())
            && item.name().isEmpty()
            && !fresh.value().equals(item.node().value());
    boolean renamed = item.parent() != null && !fresh.name().equals(item.node().name());
    if (renamed || reused || fresh.role() != item.role()) {
      throw scene.origin.stale(
          scene.services.scrub(
              what
                  + " is now "
                  + fresh.role().label()
                  + " "
                  + Quoting.quote(reused ? fresh.value().orElse("") : fresh.name())));
    }
    return fresh;
  }

  private static Target recognized(Scene scene, ListedRoot root, Item item, Optional<Rect> part) {
    Rect then = scene.origin.root().bounds();
    UnaryOperator<Rect> moved =
        box ->
            new Rect(
                box.x() + root.bounds().x() - then.x(),
                box.y() + root.bounds().y() - then.y(),
                box.width(),
                box.height());
    Rect box = moved.apply(item.bounds().orElseThrow());
    Screenshot now =
        scene.services.camera().capture(root, scene.listing(), scene.operation.deadline());
    if (Camera.hash(now, box) != item.recognition().orElseThrow().pixelHash()) {
      throw scene.origin.stale(
          scene.services.scrub("the pixels of " + Lines.of(item) + " have changed"));
    }
    return new Target(
        root, item, Node.builder().from(item.node()).bounds(box).build(), part.map(moved));
  }

  /** Ends the step if a person could not use the target now. */
  static void requireUsable(Scene scene, Target target) {
    if (target.item().parent() == null) {
      return;
    }
    if (!target.is(State.ENABLED)) {
      throw StepFailure.didnt(target + " is disabled.");
    }
    // What stands in a closed menu or combo box is there to be chosen.
    if (!target.is(State.SHOWING) && !isInPopup(target.item())) {
      throw StepFailure.didnt(
          target + " is not showing. Open the tab, panel or section that holds it.");
    }
    List<Item> modals =
        scene.origin.tree().items().stream()
            .filter(item -> item.is(State.MODAL) && item.isShowing() && item.parent() != null)
            .toList();
    if (target.root().isSameRoot(scene.origin.root())
        && modals.stream().noneMatch(modal -> isWithin(target.item(), modal))) {
      for (Item modal : modals) {
        if (Observer.reread(scene.operation, target.root(), modal.node())
            .filter(node -> node.states().contains(State.SHOWING))
            .isPresent()) {
          throw StepFailure.didnt(
              target + " is behind " + Lines.of(modal) + ". Answer that first.");
        }
      }
    }
  }

  static boolean isInPopup(Item item) {
    return item.ancestors().anyMatch(Validator::opensPopup);
  }

  /** Compares by key, so the two may come from different reads of one root. */
  static boolean isWithin(Item item, Item container) {
    return Stream.concat(Stream.of(item), item.ancestors())
        .anyMatch(outer -> outer.key().equals(container.key()));
  }
}
