package dev.deskhand.core.internal.act;

import dev.deskhand.Capability;
import dev.deskhand.Rect;
import dev.deskhand.State;
import dev.deskhand.core.internal.desk.ListedRoot;
import dev.deskhand.core.internal.tree.Item;
import dev.deskhand.core.internal.tree.Texts;
import dev.deskhand.internal.ActionSpec;
import dev.deskhand.internal.ActionSpec.Kind;
import dev.deskhand.spi.Command;
import dev.deskhand.spi.Verb;
import java.time.Duration;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Turns the steps of one batch into commands. */
final class Performer {
  /** These do nothing to the target, so it may be disabled or behind a dialog. */
  private static final Set<Kind> HARMLESS =
      EnumSet.of(Kind.HIGHLIGHT, Kind.SCROLL_INTO_VIEW, Kind.MOVE_MOUSE);

  private final Scene scene;
  private final boolean revealTargets;
  private final Viewport viewport;
  private final Pointer pointer;
  private final Keyboard keyboard;
  private final Controls controls;

  Performer(Scene scene, boolean revealTargets) {
    this.scene = scene;
    this.revealTargets = revealTargets;
    viewport = new Viewport(scene);
    pointer = new Pointer(scene, viewport);
    keyboard = new Keyboard(scene, pointer);
    controls = new Controls(scene, pointer, keyboard);
  }

  /** Reads a step's target again, and checks that it is ready. */
  Optional<Target> ready(Step step, @Nullable Step previous) {
    // setText leaves the focus alone, yet the keys that follow it are meant for that field.
    boolean continuesText =
        step.kind().isKeyboard() && previous != null && previous.kind() == Kind.SET_TEXT;
    Optional<Item> item =
        step.item()
            .or(() -> continuesText ? Objects.requireNonNull(previous).item() : Optional.empty());
    if (item.isEmpty() || step.kind() == Kind.FOCUS_ROOT || step.kind() == Kind.CLOSE_ROOT) {
      return Optional.empty();
    }
    ListedRoot root = scene.home();
    if (!HARMLESS.contains(step.kind())) {
      scene.requireUnblocked(root);
    }
    Target target = Targets.refresh(scene, root, item.get(), step.part());
    target.part().or(target.node()::bounds).ifPresent(scene.operation::aimedAt);
    if (!HARMLESS.contains(step.kind())) {
      Targets.requireUsable(scene, target);
    }
    return Optional.of(
        revealTargets && step.kind() != Kind.SCROLL_INTO_VIEW ? viewport.reveal(target) : target);
  }

  /** Sends a step, and returns how to tell whether it worked. */
  ReadBack perform(Step step, Optional<Target> target, @Nullable Step previous) {
    ActionSpec spec = step.spec();
    return switch (step.kind()) {
      case PRESS -> controls.press(target.orElseThrow());
      case TOGGLE -> controls.toggle(target.orElseThrow());
      case CHECK, UNCHECK -> controls.check(target.orElseThrow(), step.kind() == Kind.CHECK);
      case EXPAND, COLLAPSE -> controls.expand(target.orElseThrow(), step.kind() == Kind.EXPAND);
      case SELECT -> select(target.orElseThrow());
      case SELECT_OPTION ->
          new Options(scene, controls, pointer).choose(target.orElseThrow(), spec.text());
      case SET_TEXT -> new TextEntry(scene, keyboard).setText(target.orElseThrow(), spec.text());
      case TYPE, KEYS ->
          new TextEntry(scene, keyboard)
              .type(
                  spec,
                  target,
                  previous == null,
                  previous == null ? scene.origin.tree().focused() : previous.item());
      case FOCUS -> focus(target.orElseThrow());
      case SET_RANGE -> setRange(target.orElseThrow(), spec.number());
      case SCROLL_INTO_VIEW -> scrollIntoView(target.orElseThrow());
      case CLICK -> unproven(() -> pointer.click(target, spec));
      case DRAG -> unproven(() -> pointer.drag(target, spec.path()));
      case MOVE_MOUSE -> unproven(() -> pointer.move(target, spec));
      case SCROLL -> unproven(() -> scroll(target, spec));
      case HIGHLIGHT -> unproven(() -> highlight(target.orElseThrow(), spec.duration()));
      case FOCUS_ROOT -> focusRoot();
      case CLOSE_ROOT -> closeRoot();
      case NAVIGATE -> onPage(Verb.NAVIGATE, spec.text());
      case EVALUATE -> onPage(Verb.EVALUATE, spec.text());
    };
  }

  private static ReadBack unproven(Runnable delivery) {
    delivery.run();
    return ReadBack.none();
  }

  private ReadBack select(Target option) {
    return Controls.comboBoxOf(option.item())
        .map(
            combo -> {
              Target box = Targets.refresh(scene, option.root(), combo, Optional.empty());
              Targets.requireUsable(scene, box);
              return new Options(scene, controls, pointer).choose(box, option.item().caption());
            })
        .orElseGet(() -> controls.select(option));
  }

  private ReadBack focus(Target target) {
    if (target.item().parent() == null) {
      return focusRoot();
    }
    if (keyboard.focus(target)) {
      scene.courier.countAsSent();
    }
    return Keyboard.isOpaque(target)
        ? ReadBack.none()
        : ReadBack.settled(Verdict.worked(target + " has the focus."));
  }

  private ReadBack setRange(Target target, double wanted) {
    if (target.can(Capability.SET_RANGE)) {
      scene.send(target.root(), target.command(Verb.SET_RANGE).number(wanted).build());
    } else {
      new SliderKeys(scene, keyboard, target).moveTo(wanted);
    }
    return ReadBack.of(
        scene,
        target,
        node ->
            node.range()
                .map(
                    range -> {
                      String reads = target + " is at " + Texts.number(range.value()) + ".";
                      // Some toolkits keep the number as a float.
                      return Math.abs(range.value() - wanted)
                              <= 1e-6 * Math.max(1, Math.abs(wanted))
                          ? Verdict.worked(reads)
                          : Verdict.didnt(reads);
                    })
                .orElseGet(() -> Verdict.unknown(target + " does not tell its value.")));
  }

  private ReadBack scrollIntoView(Target target) {
    if (!target.is(State.SHOWING)) {
      throw StepFailure.didnt(target + " is not showing, so scrolling cannot bring it into view.");
    }
    if (!viewport.isOutOfView(target)) {
      return Controls.already(target, "in view");
    }
    if (scene.isHeadless() && !target.can(Capability.SCROLL_INTO_VIEW)) {
      throw Validator.notHeadless("Scrolling to " + target);
    }
    Target moved = viewport.reveal(target);
    scene.courier.countAsSent();
    return ReadBack.settled(
        viewport.isOutOfView(moved)
            ? Verdict.didnt(target + " is still out of view.")
            : Verdict.worked(target + " is in view."));
  }

  private void scroll(Optional<Target> target, ActionSpec spec) {
    boolean done =
        target
            .filter(aimed -> aimed.can(Capability.SCROLL))
            .filter(
                aimed ->
                    scene.offer(
                        aimed.root(),
                        aimed
                            .command(Verb.SCROLL)
                            .scrollX(spec.scrollX())
                            .scrollY(spec.scrollY())
                            .build()))
            .isPresent();
    if (!done) {
      pointer.wheel(target, spec);
    }
  }

  private void highlight(Target target, Duration duration) {
    Rect area =
        viewport
            .visiblePart(target)
            .orElseThrow(() -> StepFailure.didnt(target + " is not in view."));
    scene.send(
        target.root(), Command.builder(Verb.HIGHLIGHT).area(area).duration(duration).build());
  }

  private ListedRoot unblockedHome() {
    ListedRoot root = scene.home();
    scene.requireUnblocked(root);
    return root;
  }

  private ReadBack focusRoot() {
    ListedRoot root = unblockedHome();
    scene.courier.takeInput();
    scene.send(root, Command.builder(Verb.FOCUS_ROOT).build());
    return new ReadBack(
        () ->
            scene.relist().current(root).filter(ListedRoot::isFocused).isPresent()
                ? Verdict.worked(root.ref() + " has the focus.")
                : Verdict.didnt(root.ref() + " does not have the focus."),
        Scene.PATIENCE,
        Duration.ZERO);
  }

  private ReadBack closeRoot() {
    ListedRoot root = unblockedHome();
    scene.send(root, Command.builder(Verb.CLOSE_ROOT).build());
    return new ReadBack(
        () -> {
          if (scene.relist().current(root).isEmpty()) {
            return Verdict.worked(root.ref() + " has closed.");
          }
          // An app that asks about unsaved changes will not close by itself.
          scene.requireUnblocked(root);
          return Verdict.didnt(root.ref() + " is still open.");
        },
        Collections.max(List.of(Scene.PATIENCE, scene.services.options().waitTimeout())),
        Duration.ZERO);
  }

  private ReadBack onPage(Verb verb, String text) {
    scene.send(unblockedHome(), Command.builder(verb).text(text).build());
    return ReadBack.settled(
        Verdict.worked(verb == Verb.NAVIGATE ? "The page has loaded." : "The expression has run."));
  }
}
