package dev.deskhand;

import java.util.Locale;

/** What an element is, in the same terms on every platform. */
public enum Role {
  WINDOW,
  DIALOG,
  /** A push button; with {@link State#CHECKABLE}, a toggle button. */
  BUTTON,
  SPLIT_BUTTON,
  /** A text field or text area; with {@link State#PASSWORD}, a password field. */
  EDIT,
  /** A label, other static text, or a line that OCR read. */
  TEXT,
  HEADING,
  /** A check box or switch. */
  CHECK_BOX,
  RADIO_BUTTON,
  COMBO_BOX,
  LIST_BOX,
  LIST_ITEM,
  TREE_VIEW,
  TREE_ITEM,
  /** A popup menu, or an entry that holds one. */
  MENU,
  MENU_BAR,
  MENU_ITEM,
  TAB_CONTROL,
  TAB_ITEM,
  TOOL_BAR,
  STATUS_BAR,
  SCROLL_BAR,
  SLIDER,
  SPINNER,
  PROGRESS_BAR,
  IMAGE,
  /** An area that the app draws itself. */
  CANVAS,
  LINK,
  GROUP,
  PANE,
  DOCUMENT,
  DATA_GRID,
  /** A row of a table or grid. */
  DATA_ITEM,
  /** A cell of a table or grid. */
  CELL,
  HEADER,
  HEADER_ITEM,
  TABLE,
  TITLE_BAR,
  TOOL_TIP,
  SEPARATOR,
  CALENDAR,
  THUMB,
  CUSTOM,
  UNKNOWN;

  /** Returns the role as outlines spell it, such as {@code checkbox}. */
  public String label() {
    return name().replace("_", "").toLowerCase(Locale.ROOT);
  }
}
