package dev.deskhand.macos.internal;

import dev.deskhand.Role;
import dev.deskhand.spi.Node;
import dev.deskhand.spi.ReadLimits;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One read of a tree. It takes first whatever has the fewest siblings before it and its ancestors,
 * so that a huge table cannot use up the limit before the button that follows it. It does not
 * recurse.
 */
final class TreeWalk {
  private static final Set<Role> NAMED_BY_CONTENT =
      Set.of(Role.CELL, Role.LIST_ITEM, Role.TREE_ITEM);

  private final Registry.Lease lease;
  private final Displays displays;
  private final ReadLimits limits;
  private final List<Draft> drafts = new ArrayList<>();
  private final Set<Registry.Entry> seen = new HashSet<>();
  private final Queue<Draft> unfinished =
      new PriorityQueue<>(Comparator.comparingLong(Draft::nextCost));

  /** A node whose children are still being read. */
  private static final class Draft {
    final Control control;
    final Node.Builder node;
    final String key;
    final int depth;
    final long cost;
    final List<Draft> children = new ArrayList<>();
    Children toRead = new Children(List.of(), false);
    int next;
    @Nullable Node built;

    Draft(Control control, Node.Builder node, String key, int depth, long cost) {
      this.control = control;
      this.node = node;
      this.key = key;
      this.depth = depth;
      this.cost = cost;
    }

    long nextCost() {
      return cost + next + 1;
    }
  }

  TreeWalk(Registry.Lease lease, Displays displays, ReadLimits limits) {
    this.lease = lease;
    this.displays = displays;
    this.limits = limits;
  }

  static boolean isNamedByContent(Role role) {
    return NAMED_BY_CONTENT.contains(role);
  }

  /** Reads {@code top} with these children and what lies below them. */
  Node read(Control top, String key, Children children) {
    seen.add(lease.add(top.element()));
    schedule(add(top, key, 0, 0), children);
    while (!unfinished.isEmpty() && drafts.size() < limits.maxNodes()) {
      Draft parent = unfinished.remove();
      readNextChild(parent);
      if (parent.next < parent.toRead.elements().size()) {
        unfinished.add(parent);
      }
    }
    // Children come after their parents.
    for (int i = drafts.size() - 1; i >= 0; i--) {
      drafts.get(i).built = build(drafts.get(i));
    }
    return Objects.requireNonNull(drafts.get(0).built);
  }

  private void readNextChild(Draft parent) {
    long cost = parent.nextCost();
    int position = parent.next++;
    AxElement element = parent.toRead.elements().get(position);
    Registry.Entry entry = lease.add(element);
    if (!seen.add(entry)) {
      return;
    }
    try {
      Control control = Control.read(element, parent.control, limits.maxText());
      // A sheet is a root of its own.
      if (!control.is("AXSheet") && !control.isLeftOut()) {
        Children children = Children.of(control, limits.maxChildren());
        Draft child = add(control, key(control, entry, parent, position), parent.depth + 1, cost);
        parent.children.add(child);
        schedule(child, children);
      }
    } catch (AxError.Gone e) {
      // It went away during the read, so the tree is right without it.
    } catch (AxError.NoAnswer e) {
      // Part of a window may come from another process. This throws if the parent is silent too.
      parent.control.element().read("AXRole");
      parent.toRead = new Children(parent.toRead.elements(), true);
    }
  }

  /** AppKit makes new elements for rows and cells as it pleases, so they go by position. */
  private static String key(Control control, Registry.Entry entry, Draft parent, int position) {
    if (parent.control.is("AXRow")) {
      return parent.key + "/c" + position;
    }
    return control
        .attributes()
        .number("AXIndex")
        .map(index -> parent.key + "/r" + index.longValue())
        .orElse(entry.key());
  }

  private Draft add(Control control, String key, int depth, long cost) {
    Node.Builder node =
        Describer.describe(control, displays, limits.maxText())
            .key(key)
            .labelledBy(
                control
                    .attributes()
                    .element("AXTitleUIElement")
                    .map(label -> lease.add(label).key()))
            .handle(new NodeHandle(lease.add(control.element()), lease));
    Draft draft = new Draft(control, node, key, depth, cost);
    drafts.add(draft);
    return draft;
  }

  private void schedule(Draft draft, Children children) {
    draft.toRead = children;
    if (!children.elements().isEmpty() && draft.depth < limits.maxDepth()) {
      unfinished.add(draft);
    }
  }

  private static Node build(Draft draft) {
    List<Node> children =
        draft.children.stream().map(child -> Objects.requireNonNull(child.built)).toList();
    boolean truncated = draft.toRead.truncated() || draft.next < draft.toRead.elements().size();
    Node node = draft.node.truncated(truncated).children(children).build();
    return isNamedByContent(node.role()) && node.name().isEmpty() ? namedByContent(node) : node;
  }

  /** Rows and cells have no text of their own. A label that gives all of it is then left out. */
  private static Node namedByContent(Node node) {
    for (Node child : node.children()) {
      boolean label = child.role() == Role.TEXT || child.role() == Role.CELL;
      String text =
          label ? child.name() : child.role() == Role.EDIT ? child.value().orElse("") : "";
      if (!text.isEmpty()) {
        Node.Builder named = Node.builder().from(node).name(text);
        if (node.role() == Role.CELL) {
          named.value(text);
        }
        boolean redundant =
            label
                && node.children().size() == 1
                && child.children().isEmpty()
                && !node.truncated()
                && !child.truncated()
                && !child.valueCut();
        return redundant ? named.children(List.of()).build() : named.build();
      }
    }
    return node;
  }
}
