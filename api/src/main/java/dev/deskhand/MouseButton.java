package dev.deskhand;

/** A button of the mouse. */
public enum MouseButton {
  LEFT,
  RIGHT,
  MIDDLE
}
