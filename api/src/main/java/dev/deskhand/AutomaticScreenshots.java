package dev.deskhand;

/** Which screenshots an {@link ActResult} carries. */
public enum AutomaticScreenshots {
  OFF,
  AFTER_ACTION,
  BEFORE_AND_AFTER
}
