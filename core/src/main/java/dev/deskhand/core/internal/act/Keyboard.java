package dev.deskhand.core.internal.act;

import dev.deskhand.Capability;
import dev.deskhand.Role;
import dev.deskhand.Source;
import dev.deskhand.State;
import dev.deskhand.core.internal.desk.ListedRoot;
import dev.deskhand.core.internal.tree.Tree;
import dev.deskhand.spi.Command;
import dev.deskhand.spi.Key;
import dev.deskhand.spi.Keystroke;
import dev.deskhand.spi.Verb;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Real key input: puts the focus on a target, and types to wherever the focus is. */
final class Keyboard {
  private final Scene scene;
  private final Pointer pointer;
  private boolean knowsFocus = true;

  Keyboard(Scene scene, Pointer pointer) {
    this.scene = scene;
    this.pointer = pointer;
  }

  /** Gives a target the focus, or ends the step. Returns whether the focus had to move. */
  boolean focus(Target target) {
    ListedRoot root = scene.activate(target.root());
    if (target.item().parent() == null) {
      return false;
    }
    if (isOpaque(target)) {
      pointer.click(target);
      return true;
    }
    if (hasFocus(target)) {
      return false;
    }
    if (target.can(Capability.FOCUS)
        && scene.courier.prepare(root, target.command(Verb.FOCUS).build())
        && awaitFocus(target)) {
      return true;
    }
    // Clicking a button to focus it would press it.
    if (target.is(State.EDITABLE)
        || Set.of(Role.EDIT, Role.CELL, Role.DOCUMENT).contains(target.node().role())) {
      pointer.click(target);
      if (awaitFocus(target)) {
        return true;
      }
    }
    throw StepFailure.didnt(target + " cannot take the keyboard focus.");
  }

  /** Whether the app draws it, so that it can be clicked but will never report the focus. */
  static boolean isOpaque(Target target) {
    return target.item().source() == Source.OCR
        || (target.node().role() == Role.CANVAS && !target.is(State.FOCUSABLE));
  }

  private boolean awaitFocus(Target target) {
    return scene
        .await(Scene.PATIENCE, () -> Optional.of(target).filter(this::hasFocus))
        .isPresent();
  }

  private boolean hasFocus(Target target) {
    if (scene.reread(target).filter(node -> node.states().contains(State.FOCUSED)).isPresent()) {
      return true;
    }
    return !target.item().childItems().isEmpty()
        && scene
            .read(target.root())
            .flatMap(Tree::focused)
            .filter(item -> Targets.isWithin(item, target.item()))
            .isPresent();
  }

  /** Returns the root of the app that a step with no target types into, with the focus on it. */
  ListedRoot followFocus(boolean firstStep) {
    List<ListedRoot> roots = scene.rootsOfApp().stream().filter(root -> !root.isPopup()).toList();
    ListedRoot root =
        firstStep
            ? scene.home()
            : roots.stream()
                .filter(ListedRoot::isFocused)
                .findFirst()
                .or(() -> scene.listing().current(scene.origin.root()))
                .or(() -> roots.stream().findFirst())
                .map(found -> scene.listing().blocker(found).orElse(found))
                .orElseGet(scene::home);
    scene.requireUnblocked(root);
    return scene.activate(root);
  }

  /** Sends keys to a root that has the focus. */
  void type(ListedRoot root, List<Keystroke> strokes) {
    if (scene.services.guard().risks().isWatchful()) {
      new WatchedTyping(scene, this, root).type(strokes);
    } else if (!strokes.isEmpty()) {
      scene.send(root, Command.builder(Verb.KEYS).keystrokes(strokes).build());
    }
  }

  /** Records that a key may still be on its way, so the focus that is read may not be the last. */
  void loseTrackOfFocus() {
    knowsFocus = false;
  }

  boolean knowsFocus() {
    return knowsFocus;
  }

  Keystroke selectAll() {
    return Keystroke.chord(Set.of(shortcutModifier()), 'a');
  }

  Keystroke endOfLine() {
    return shortcutModifier() == Key.META
        ? Keystroke.chord(Set.of(Key.META), Key.RIGHT)
        : Keystroke.chord(Set.of(), Key.END);
  }

  Key shortcutModifier() {
    return scene.origin.root().backend().shortcutModifier();
  }
}
