package dev.deskhand;

/** A span of an agent's work. Screenshot budgets start afresh with each. */
public interface Turn extends AutoCloseable {
  /** Ends the turn and, if the policy says so, releases held input and removes highlights. */
  @Override
  void close();
}
