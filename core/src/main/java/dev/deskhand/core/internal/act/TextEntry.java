package dev.deskhand.core.internal.act;

import com.google.common.base.CharMatcher;
import dev.deskhand.Capability;
import dev.deskhand.Role;
import dev.deskhand.State;
import dev.deskhand.UnsupportedActionException;
import dev.deskhand.core.internal.desk.ListedRoot;
import dev.deskhand.core.internal.observe.Observer;
import dev.deskhand.core.internal.tree.Item;
import dev.deskhand.core.internal.tree.Roles;
import dev.deskhand.internal.ActionSpec;
import dev.deskhand.internal.ActionSpec.Kind;
import dev.deskhand.internal.KeySyntax;
import dev.deskhand.internal.Quoting;
import dev.deskhand.spi.Key;
import dev.deskhand.spi.Keystroke;
import dev.deskhand.spi.Verb;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Performs setText, type and keys. */
final class TextEntry {
  private static final Duration PATIENCE_A_CHARACTER = Duration.ofMillis(5);

  private final Scene scene;
  private final Keyboard keyboard;

  TextEntry(Scene scene, Keyboard keyboard) {
    this.scene = scene;
    this.keyboard = keyboard;
  }

  ReadBack setText(Target target, String text) {
    if (!target.can(Capability.SET_TEXT)
        || !scene.offer(target.root(), target.command(Verb.SET_TEXT).text(text).build())) {
      retype(target, text);
    }
    if (target.is(State.PASSWORD)) {
      return unreadable();
    }
    return ReadBack.of(
        scene,
        target,
        node -> {
          if (node.value().isEmpty()) {
            return Verdict.unknown(target + " does not tell its text.");
          }
          String now =
              node.valueCut()
                  ? target
                      .root()
                      .backend()
                      .readText(
                          target.root().info(),
                          node,
                          2 * text.length() + 1,
                          scene.operation.deadline())
                  : node.value().get();
          return unixLines(now).equals(unixLines(text))
              ? Verdict.worked(target + " holds the text.")
              : differs(target, now);
        });
  }

  private void retype(Target target, String text) {
    boolean cell = target.node().role() == Role.CELL;
    if (!cell && !target.is(State.EDITABLE)) {
      throw StepFailure.didnt(target + " is read-only.");
    }
    if (text.contains("\t")
        || (CharMatcher.anyOf("\r\n").matchesAnyOf(text) && !target.is(State.MULTI_LINE))) {
      throw new UnsupportedActionException(
          target
              + " takes text only from the keyboard, where a tab or a newline would leave it. Use type if that is meant.");
    }
    // Typing replaces a cell and Enter commits it; selecting all would select the whole sheet.
    List<Keystroke> strokes = new ArrayList<>(cell ? List.of() : List.of(keyboard.selectAll()));
    strokes.addAll(
        text.isEmpty() ? List.of(Keystroke.chord(Set.of(), Key.DELETE)) : KeySyntax.literal(text));
    if (cell && !text.isEmpty()) {
      strokes.add(Keystroke.chord(Set.of(), Key.ENTER));
    }
    keyboard.focus(target);
    keyboard.type(scene.current(target.root()), strokes);
  }

  /**
   * Types at a target or, with none, wherever the focus is.
   *
   * @param likelyFocus the element that should have the focus, which allows a read-back if it does
   */
  ReadBack type(
      ActionSpec spec, Optional<Target> target, boolean firstStep, Optional<Item> likelyFocus) {
    List<Keystroke> strokes = new ArrayList<>();
    ListedRoot root;
    if (target.isPresent()) {
      // Taking the focus selects a line's text, which typing would then wipe out.
      if (keyboard.focus(target.get()) && isFilledLine(target.get())) {
        strokes.add(keyboard.endOfLine());
      }
      root = scene.current(target.get().root());
    } else {
      root = keyboard.followFocus(firstStep);
    }
    boolean plainText =
        spec.kind() == Kind.TYPE
            && spec.keystrokes().size() == 1
            && spec.keystrokes().get(0).isText();
    Optional<Target> field =
        plainText
            ? target
                .map(Target::item)
                .or(() -> likelyFocus)
                .flatMap(item -> focusedField(root, item))
            : Optional.empty();
    strokes.addAll(
        spec.kind() == Kind.KEYS
            ? KeySyntax.parse(spec.text(), keyboard.shortcutModifier())
            : spec.keystrokes());
    keyboard.type(root, strokes);
    return field.map(before -> typed(before, spec.text())).orElseGet(ReadBack::none);
  }

  private static boolean isFilledLine(Target target) {
    return target.node().role() == Role.EDIT
        && !target.is(State.MULTI_LINE)
        && !target.node().value().orElse("?").isEmpty();
  }

  private Optional<Target> focusedField(ListedRoot root, Item item) {
    // A cell shows what was typed only once it is committed.
    if (!root.isSameRoot(scene.origin.root())
        || !item.is(State.EDITABLE)
        || item.role() == Role.CELL
        || Roles.isStructure(item.role())) {
      return Optional.empty();
    }
    return Observer.reread(scene.operation, root, item.node())
        .map(node -> new Target(root, item, node, Optional.empty()))
        .filter(field -> field.is(State.FOCUSED));
  }

  private ReadBack typed(Target field, String text) {
    if (field.is(State.PASSWORD)) {
      return unreadable();
    }
    String before = field.node().value().orElse("");
    return ReadBack.of(
            scene,
            field,
            node -> {
              String now = node.value().orElse("");
              if (node.valueCut() || node.value().isEmpty()) {
                return Verdict.unknown(field + " does not tell all of its text.");
              }
              if (now.equals(before)) {
                // Typing over a selection of the same text changes nothing, and nor does being
                // ignored.
                return Verdict.didnt(field + " holds the same text as before.");
              }
              return isInserted(before, text, now)
                  ? Verdict.worked(field + " holds the typed text.")
                  : differs(field, now);
            })
        .withPatience(Scene.PATIENCE.plus(PATIENCE_A_CHARACTER.multipliedBy(text.length())));
  }

  /**
   * Whether {@code now} is {@code before} with the text put in at one place, perhaps over a part.
   */
  static boolean isInserted(String before, String text, String now) {
    int kept = now.length() - text.length();
    for (int at = now.indexOf(text);
        at >= 0 && kept <= before.length();
        at = now.indexOf(text, at + 1)) {
      if (before.startsWith(now.substring(0, at))
          && before.endsWith(now.substring(at + text.length()))) {
        return true;
      }
    }
    return false;
  }

  private Verdict differs(Target target, String now) {
    // A mangled secret is still a secret, and blanking would not recognise it.
    boolean discreet = scene.services.guard().policy().isGuarded();
    return Verdict.didnt(
        target
            + " holds other text than it was given: "
            + (discreet ? now.length() + " characters" : Quoting.quote(now))
            + ".");
  }

  private static ReadBack unreadable() {
    return ReadBack.settled(Verdict.unknown("It was sent, but a password is never read back."));
  }

  private static String unixLines(String text) {
    return text.replace("\r\n", "\n").replace('\r', '\n');
  }
}
