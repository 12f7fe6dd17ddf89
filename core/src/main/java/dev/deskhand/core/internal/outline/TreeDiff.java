package dev.deskhand.core.internal.outline;

import dev.deskhand.Diff;
import dev.deskhand.Element;
import dev.deskhand.core.internal.tree.Item;
import dev.deskhand.core.internal.tree.Lines;
import dev.deskhand.core.internal.tree.Tree;
import dev.deskhand.internal.Quoting;
import dev.deskhand.internal.ValueStyle;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.immutables.value.Value;

/** Compares two trees of one root, control by control. */
@Value.Immutable
@ValueStyle
public abstract class TreeDiff implements Diff {
  private static final int LINES_OF_A_KIND = 40;

  public static TreeDiff none() {
    return ImmutableTreeDiff.builder().build();
  }

  public static TreeDiff between(Tree before, Tree after) {
    ImmutableTreeDiff.Builder diff = ImmutableTreeDiff.builder();
    for (Item now : after.items()) {
      if (now.isShowing()) {
        Item then = before.byKey(now.key()).filter(Item::isShowing).orElse(null);
        if (then == null) {
          diff.addAdded(now);
        } else if (differs(then, now)) {
          diff.addChanged(new Change(then, now));
        }
      }
    }
    for (Item then : before.items()) {
      if (then.isShowing() && isGone(then, after)) {
        diff.addRemoved(then);
      }
    }
    return diff.build();
  }

  private static boolean differs(Item then, Item now) {
    return !then.name().equals(now.name())
        || !then.value().equals(now.value())
        || !then.states().equals(now.states());
  }

  /** What lies below a cut may just not have been read. */
  private static boolean isGone(Item then, Tree after) {
    return after
        .byKey(then.key())
        .map(now -> !now.isShowing())
        .orElseGet(
            () ->
                then.ancestors()
                    .flatMap(outer -> after.byKey(outer.key()).stream())
                    .findFirst()
                    .filter(Item::isTruncated)
                    .isEmpty());
  }

  /** Returns a line for each difference that an outline would show. */
  @Override
  public String toString() {
    List<String> lines = new ArrayList<>();
    addLines(
        lines,
        "~",
        changed().stream()
            .filter(change -> isTold(change.after()))
            .flatMap(change -> describe(change).stream())
            .toList());
    addLines(lines, "+", added().stream().filter(TreeDiff::isTold).map(Lines::of).toList());
    addLines(lines, "-", removed().stream().filter(TreeDiff::isTold).map(Lines::of).toList());
    return lines.isEmpty() ? "no change" : String.join("\n", lines);
  }

  private static boolean isTold(Element element) {
    return Outline.isWorthALine((Item) element);
  }

  private static void addLines(List<String> lines, String sign, List<String> entries) {
    entries.stream().limit(LINES_OF_A_KIND).forEach(entry -> lines.add(sign + " " + entry));
    if (entries.size() > LINES_OF_A_KIND) {
      lines.add(sign + " … and " + (entries.size() - LINES_OF_A_KIND) + " more");
    }
  }

  private static Optional<String> describe(Change change) {
    Element before = change.before();
    Element after = change.after();
    List<String> was = new ArrayList<>();
    if (!before.name().equals(after.name())) {
      was.add(Quoting.quote(before.name(), 60));
    }
    if (!before.value().equals(after.value())) {
      was.add("= " + Quoting.quote(before.value().orElse(""), 60));
    }
    if (!Lines.flags(before).equals(Lines.flags(after))) {
      was.add("[" + String.join(" ", Lines.flags(before)) + "]");
    }
    return was.isEmpty()
        ? Optional.empty()
        : Optional.of(Lines.of(after) + " (was " + String.join(" ", was) + ")");
  }
}
