package dev.deskhand;

/** Names a state. Its text is what {@link Session#state} takes. */
public interface StateId {
  /** Returns the session that it belongs to. */
  Session session();
}
