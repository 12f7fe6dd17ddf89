package dev.deskhand;

/** Names an element of one state, and is of no use with another. Its text is like {@code @e7}. */
public interface ElementRef {
  /** Returns the state that it belongs to. */
  StateId state();
}
