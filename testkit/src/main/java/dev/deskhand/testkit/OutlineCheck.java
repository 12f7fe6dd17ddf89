package dev.deskhand.testkit;

import dev.deskhand.Element;
import dev.deskhand.Role;
import dev.deskhand.State;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Looks for a partial outline in trees, and remembers enough to explain the last miss.
 *
 * <p>Of the places where a line fits, the one that ends first leaves the most room for the lines
 * after it, so there is no backtracking: the cost is lines times elements.
 */
final class OutlineCheck {
  private static final int NOWHERE = Integer.MAX_VALUE;
  private static final int SHOWN_LINES = 200;
  private static final Set<Role> BARE = Set.of(Role.PANE, Role.GROUP);

  private final List<OutlineLine> lines;
  private @Nullable Element lastTree;

  OutlineCheck(List<OutlineLine> lines) {
    this.lines = lines;
  }

  boolean test(Element tree) {
    lastTree = tree;
    return new Tree(tree).firstMisfit(lines) == null;
  }

  /** Returns the line that was not found and what was there, starting with a line break. */
  String explanation() {
    OutlineLine misfit = lastTree == null ? null : new Tree(lastTree).firstMisfit(lines);
    if (lastTree == null || misfit == null) {
      return "";
    }
    StringBuilder text = new StringBuilder("\nNot found in its place: line ");
    text.append(misfit.number()).append(", ").append(misfit.source()).append("\nExpected:\n");
    lines.forEach(line -> line.appendTo(text, "  "));
    List<String> received = new ArrayList<>();
    describe(lastTree, "  ", received);
    text.append("Received:\n");
    received.stream().limit(SHOWN_LINES).forEach(line -> text.append(line).append('\n'));
    if (received.size() > SHOWN_LINES) {
      text.append("  … ").append(received.size() - SHOWN_LINES).append(" more\n");
    }
    return text.toString();
  }

  /** Lists the showing elements, looking through containers that say nothing. */
  private static void describe(Element element, String indent, List<String> lines) {
    boolean bare = BARE.contains(element.role()) && element.name().isEmpty();
    boolean listed = element.is(State.SHOWING) && !bare;
    if (listed) {
      lines.add(indent + element);
    }
    for (Element child : element.children()) {
      describe(child, listed ? indent + "  " : indent, lines);
    }
  }

  /** The elements in document order, each with the index that follows its subtree. */
  private static final class Tree {
    private final List<Element> elements = new ArrayList<>();
    private final List<Integer> ends = new ArrayList<>();

    Tree(Element top) {
      add(top);
    }

    private void add(Element element) {
      int index = elements.size();
      elements.add(element);
      ends.add(NOWHERE);
      for (Element child : element.children()) {
        add(child);
      }
      ends.set(index, elements.size());
    }

    @Nullable OutlineLine firstMisfit(List<OutlineLine> siblings) {
      return misfit(siblings, 0, elements.size());
    }

    /** Blames the deepest line that it can, by descending into the first fit of a line alone. */
    private @Nullable OutlineLine misfit(List<OutlineLine> siblings, int start, int limit) {
      int from = start;
      for (OutlineLine line : siblings) {
        int end = earliestEnds(line)[from];
        if (end > limit) {
          for (int at = from; at < limit; at++) {
            if (fitsAlone(line, at)) {
              return misfit(line.children(), at + 1, ends.get(at));
            }
          }
          return line;
        }
        from = end;
      }
      return null;
    }

    /** For each index: where the soonest-ending fit of the line, at or after that index, ends. */
    private int[] earliestEnds(OutlineLine line) {
      int size = elements.size();
      int[] reached = IntStream.rangeClosed(1, size).toArray();
      for (OutlineLine child : line.children()) {
        int[] childEnds = earliestEnds(child);
        Arrays.setAll(reached, at -> reached[at] == NOWHERE ? NOWHERE : childEnds[reached[at]]);
      }
      int[] earliest = new int[size + 1];
      earliest[size] = NOWHERE;
      for (int at = size - 1; at >= 0; at--) {
        boolean fits = reached[at] <= ends.get(at) && fitsAlone(line, at);
        earliest[at] = Math.min(earliest[at + 1], fits ? ends.get(at) : NOWHERE);
      }
      return earliest;
    }

    private boolean fitsAlone(OutlineLine line, int index) {
      Element element = elements.get(index);
      return element.is(State.SHOWING) && line.test().test(element);
    }
  }
}
