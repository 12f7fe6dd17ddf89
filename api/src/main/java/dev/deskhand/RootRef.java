package dev.deskhand;

/** Names a root for as long as it is open. Its text is like {@code @r3}. */
public interface RootRef {
  /** Returns the session that it belongs to. */
  Session session();
}
