package dev.deskhand.macos.internal;

import dev.deskhand.spi.Node;
import java.util.Optional;

/** How to reach a node. Every node of a tree shares the lease that keeps its elements. */
record NodeHandle(Registry.Entry entry, Registry.Lease lease) {
  static Optional<NodeHandle> of(Node node) {
    return node.handle().filter(NodeHandle.class::isInstance).map(NodeHandle.class::cast);
  }
}
