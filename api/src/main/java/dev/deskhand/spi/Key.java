package dev.deskhand.spi;

/** The keys that have a name instead of a character. */
public enum Key {
  ENTER,
  TAB,
  ESC,
  SPACE,
  BACKSPACE,
  DELETE,
  INSERT,
  HOME,
  END,
  PGUP,
  PGDN,
  UP,
  DOWN,
  LEFT,
  RIGHT,
  F1,
  F2,
  F3,
  F4,
  F5,
  F6,
  F7,
  F8,
  F9,
  F10,
  F11,
  F12,
  F13,
  F14,
  F15,
  F16,
  F17,
  F18,
  F19,
  F20,
  F21,
  F22,
  F23,
  F24,
  CAPSLOCK,
  PRINTSCREEN,
  MENU,
  CTRL,
  ALT,
  SHIFT,
  /** The Windows, Command or Super key. */
  META;

  /** Returns whether this is CTRL, ALT, SHIFT or META. */
  public boolean isModifier() {
    return this == CTRL || this == ALT || this == SHIFT || this == META;
  }
}
