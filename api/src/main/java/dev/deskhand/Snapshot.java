package dev.deskhand;

import java.util.List;

/** The contents of a {@link UiState}. */
public interface Snapshot {
  /** Returns the root that was read. */
  Root root();

  /** Returns the element that stands for the root, with all others below it. */
  Element tree();

  /** Returns all elements in document order. */
  List<Element> elements();

  /** Returns how it was read. */
  Capture capture();

  /** Returns false if the tree was cut short anywhere, in which case absence proves nothing. */
  boolean isComplete();
}
