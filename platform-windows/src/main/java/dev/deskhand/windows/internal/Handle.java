package dev.deskhand.windows.internal;

import dev.deskhand.spi.Node;

/**
 * What a {@link Node} keeps in order to reach its control.
 *
 * @param lease holds the elements of the whole tree that it was read with
 */
record Handle(UiaElement element, Place place, Lease lease) {
  static Handle of(Node node) {
    return (Handle) node.handle().orElseThrow();
  }

  /** Returns a reference that stays good even if the tree is released in mid-call. */
  UiaElement borrow() {
    return element.copy();
  }
}
