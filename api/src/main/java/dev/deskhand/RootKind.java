package dev.deskhand;

/** What kind of thing a {@link Root} is. */
public enum RootKind {
  WINDOW,
  DIALOG,
  MENU,
  SHEET,
  POPOVER,
  BROWSER_PAGE
}
