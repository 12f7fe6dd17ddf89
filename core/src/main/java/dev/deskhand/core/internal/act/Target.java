package dev.deskhand.core.internal.act;

import dev.deskhand.Capability;
import dev.deskhand.Rect;
import dev.deskhand.State;
import dev.deskhand.core.internal.desk.ListedRoot;
import dev.deskhand.core.internal.tree.Item;
import dev.deskhand.core.internal.tree.Lines;
import dev.deskhand.spi.Command;
import dev.deskhand.spi.Node;
import dev.deskhand.spi.Verb;
import java.util.Optional;

/** An element of some state, with its node as it was read just now. */
record Target(ListedRoot root, Item item, Node node, Optional<Rect> part) {
  boolean is(State state) {
    return node.states().contains(state);
  }

  boolean can(Capability capability) {
    return node.capabilities().contains(capability);
  }

  Target with(Node fresh) {
    return new Target(root, item, fresh, part);
  }

  Command.Builder command(Verb verb) {
    return Command.builder(verb).target(node);
  }

  @Override
  public String toString() {
    return item.ref() + " " + Lines.roleAndName(item);
  }
}
