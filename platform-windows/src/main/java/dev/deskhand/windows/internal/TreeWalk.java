package dev.deskhand.windows.internal;

import dev.deskhand.Role;
import dev.deskhand.State;
import dev.deskhand.spi.Node;
import dev.deskhand.spi.ReadLimits;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * One read of a tree, within limits. Open containers take turns, a child at a time, so that a huge
 * one cannot use up the nodes before its siblings are read. Nothing here recurses.
 */
final class TreeWalk {
  private final Automation automation;
  private final Window window;
  private final ReadLimits limits;
  private final Job job;
  private final Lease kept;
  private final Lease scratch;
  private final List<Draft> drafts = new ArrayList<>();
  private final Deque<Draft> open = new ArrayDeque<>();
  private final Set<String> keys = new HashSet<>();
  private Set<String> aboveLarge = Set.of();

  /** The nodes' elements go to {@code kept}; what only the walk needs goes to {@code scratch}. */
  TreeWalk(
      Automation automation, Window window, ReadLimits limits, Job job, Lease kept, Lease scratch) {
    this.automation = automation;
    this.window = window;
    this.limits = limits;
    this.job = job;
    this.kept = kept;
    this.scratch = scratch;
  }

  Node whole() {
    UiaElement top = kept.keep(automation.of(window));
    survey(top);
    Node node = Nodes.describe(top, Place.TOP, "window", limits.maxText());
    // A dialog blocks its owner, and not the rest of its own root.
    Set<State> states = new HashSet<>(node.states());
    states.remove(State.MODAL);
    Draft draft =
        new Draft(
            Node.builder()
                .from(node)
                .role(
                    node.role() == Role.PANE || node.role() == Role.CUSTOM
                        ? Role.WINDOW
                        : node.role())
                .bounds(Optional.of(node.bounds().orElseGet(window::bounds)))
                .states(states)
                .build(),
            top,
            Place.TOP,
            0);
    chooseChildren(draft, false);
    return run(draft);
  }

  /** Reads the children after the last that {@code node} has, then any before those it has. */
  Node after(Node node) {
    survey(scratch.keep(automation.of(window)));
    Handle handle = Handle.of(node);
    UiaElement top = kept.keep(handle.borrow());
    Draft draft =
        new Draft(Node.builder().from(node).children(List.of()).build(), top, handle.place(), 0);
    draft.known = node.children();
    draft.source = new MissingChildren(automation, top, node.children(), scratch);
    return run(draft);
  }

  private void survey(UiaElement top) {
    if (automation.subtreeRequest().isPresent()) {
      aboveLarge = Survey.aboveLargeCollections(automation, window, top, limits, job);
    }
  }

  private Node run(Draft top) {
    keys.add(top.node.key());
    drafts.add(top);
    open.add(top);
    for (Draft parent = open.poll(); parent != null; parent = open.poll()) {
      job.check();
      takeChild(parent);
    }
    // A child is drafted after its parent, so this builds the leaves first.
    for (int i = drafts.size() - 1; i >= 0; i--) {
      drafts.get(i).build();
    }
    return top.node;
  }

  private void takeChild(Draft parent) {
    UiaElement child;
    try {
      child = parent.source.next().orElse(null);
    } catch (ComException e) {
      if (e.kind() != ComException.Kind.GONE) {
        throw e;
      }
      // A child went while it was walked, and its later siblings may still be there.
      parent.truncated = true;
      return;
    }
    if (child == null) {
      return;
    }
    if (drafts.size() >= limits.maxNodes()
        || parent.children.size() >= limits.maxChildren()
        || parent.depth >= limits.maxDepth()) {
      scratch.keep(child);
      parent.truncated = true;
      return;
    }
    kept.keep(child);
    if (!isAnotherRoot(child)) {
      draft(parent, child);
    }
    open.add(parent);
  }

  private void draft(Draft parent, UiaElement child) {
    String position = parent.node.key() + "/" + (parent.known.size() + parent.children.size());
    Node node = Nodes.describe(child, parent.below, position, limits.maxText());
    boolean repeated = !keys.add(node.key());
    if (repeated) {
      node = Node.builder().from(node).key(position + "#" + node.key()).build();
    }
    node = Texts.complete(node, child, parent.isCached, limits.maxText());
    Draft draft = new Draft(node, child, parent.below, parent.depth + 1);
    parent.children.add(draft);
    drafts.add(draft);
    // A repeat may be an ancestor that has come round again. A cache at least has an end.
    // A password field is not entered, since some toolkits spell its text out in children.
    if ((!repeated || parent.isCached) && !node.states().contains(State.PASSWORD)) {
      chooseChildren(draft, parent.isCached);
      open.add(draft);
    }
  }

  /** UI Automation puts an owned window below its owner, but it is a root of its own. */
  private boolean isAnotherRoot(UiaElement element) {
    int handle = element.integer(Property.NATIVE_WINDOW_HANDLE);
    return handle != 0
        && !window.is(handle)
        && element.type() == ControlType.WINDOW
        && new Window(handle).isTopLevel();
  }

  private void chooseChildren(Draft draft, boolean isCached) {
    UiaElement element = draft.element;
    Com subtree = automation.subtreeRequest().orElse(null);
    if (isCached) {
      draft.isCached = true;
      draft.source = cached(element);
    } else if (subtree == null || aboveLarge.contains(element.runtimeId())) {
      draft.source = walked(element, automation.elementRequest());
    } else {
      Sizes.Size size = Sizes.of(element, limits);
      draft.isCached = true;
      draft.truncated = size == Sizes.Size.HUGE;
      draft.source =
          switch (size) {
            case SMALL -> fetched(element, subtree);
            case UNKNOWN -> walked(element, subtree);
            case HUGE -> new RowsInView(automation, element, subtree, scratch);
          };
    }
  }

  /**
   * Reads all that is below an element in one call. If part of it goes meanwhile, the element is
   * marked truncated like one that is walked.
   */
  private Children fetched(UiaElement element, Com subtree) {
    return ComException.unless(
            () -> Optional.of(cached(scratch.keep(element.updated(subtree)))),
            ComException.Kind.GONE)
        .orElse(
            () -> {
              throw new ComException("BuildUpdatedCache", Win.UIA_E_ELEMENTNOTAVAILABLE);
            });
  }

  private Children cached(UiaElement element) {
    return Children.listed(element.com().find(Method.GET_CACHED_CHILDREN).map(scratch::keep));
  }

  private Children walked(UiaElement parent, Com request) {
    return Children.walked(
        automation, () -> automation.step(Method.GET_FIRST_CHILD, parent, request), request);
  }

  /** A node whose children are still being read. */
  private final class Draft {
    final UiaElement element;
    final Place place;
    final Place below;
    final int depth;
    final List<Draft> children = new ArrayList<>();
    Node node;
    List<Node> known = List.of();
    Children source = Optional::empty;

    /** Whether each child comes with its whole subtree. */
    boolean isCached;

    boolean truncated;

    Draft(Node node, UiaElement element, Place place, int depth) {
      this.node = node;
      this.element = element;
      this.place = place;
      this.below = place.below(node, element);
      this.depth = depth;
    }

    void build() {
      List<Node> built = children.stream().map(child -> child.node).toList();
      List<Node> all =
          known.isEmpty() ? built : Stream.concat(known.stream(), built.stream()).toList();
      node =
          Node.builder()
              .from(node)
              .children(built)
              .truncated(truncated || Sizes.hasUnrealized(element, all))
              .handle(new Handle(element, place, kept))
              .build();
    }
  }
}
