package dev.deskhand.linux.internal.atspi;

import dev.deskhand.Role;
import java.util.Locale;

/** The roles of AT-SPI, in the order of their numbers, each with its usual {@link Role}. */
enum Kind {
  INVALID(Role.UNKNOWN),
  ACCELERATOR_LABEL(Role.TEXT),
  ALERT(Role.DIALOG),
  ANIMATION(Role.IMAGE),
  ARROW(Role.IMAGE),
  CALENDAR(Role.CALENDAR),
  CANVAS(Role.CANVAS),
  CHECK_BOX(Role.CHECK_BOX),
  CHECK_MENU_ITEM(Role.MENU_ITEM),
  COLOR_CHOOSER(Role.DIALOG),
  COLUMN_HEADER(Role.HEADER_ITEM),
  COMBO_BOX(Role.COMBO_BOX),
  DATE_EDITOR(Role.EDIT),
  DESKTOP_ICON(Role.IMAGE),
  DESKTOP_FRAME(Role.PANE),
  DIAL(Role.SLIDER),
  DIALOG(Role.DIALOG),
  DIRECTORY_PANE(Role.PANE),
  DRAWING_AREA(Role.CANVAS),
  FILE_CHOOSER(Role.DIALOG),
  FILLER(Role.PANE),
  FOCUS_TRAVERSABLE(Role.UNKNOWN),
  FONT_CHOOSER(Role.DIALOG),
  FRAME(Role.WINDOW),
  GLASS_PANE(Role.PANE),
  HTML_CONTAINER(Role.DOCUMENT),
  ICON(Role.IMAGE),
  IMAGE(Role.IMAGE),
  INTERNAL_FRAME(Role.WINDOW),
  LABEL(Role.TEXT),
  LAYERED_PANE(Role.PANE),
  LIST(Role.LIST_BOX),
  LIST_ITEM(Role.LIST_ITEM),
  MENU(Role.MENU),
  MENU_BAR(Role.MENU_BAR),
  MENU_ITEM(Role.MENU_ITEM),
  OPTION_PANE(Role.PANE),
  PAGE_TAB(Role.TAB_ITEM),
  PAGE_TAB_LIST(Role.TAB_CONTROL),
  PANEL(Role.GROUP),
  PASSWORD_TEXT(Role.EDIT),
  POPUP_MENU(Role.MENU),
  PROGRESS_BAR(Role.PROGRESS_BAR),
  PUSH_BUTTON(Role.BUTTON),
  RADIO_BUTTON(Role.RADIO_BUTTON),
  RADIO_MENU_ITEM(Role.MENU_ITEM),
  ROOT_PANE(Role.PANE),
  ROW_HEADER(Role.HEADER_ITEM),
  SCROLL_BAR(Role.SCROLL_BAR),
  SCROLL_PANE(Role.PANE),
  SEPARATOR(Role.SEPARATOR),
  SLIDER(Role.SLIDER),
  SPIN_BUTTON(Role.SPINNER),
  SPLIT_PANE(Role.PANE),
  STATUS_BAR(Role.STATUS_BAR),
  TABLE(Role.TABLE),
  TABLE_CELL(Role.CELL),
  TABLE_COLUMN_HEADER(Role.HEADER_ITEM),
  TABLE_ROW_HEADER(Role.HEADER_ITEM),
  TEAROFF_MENU_ITEM(Role.MENU_ITEM),
  TERMINAL(Role.EDIT),
  TEXT(Role.EDIT),
  TOGGLE_BUTTON(Role.BUTTON),
  TOOL_BAR(Role.TOOL_BAR),
  TOOL_TIP(Role.TOOL_TIP),
  TREE(Role.TREE_VIEW),
  TREE_TABLE(Role.TREE_VIEW),
  UNKNOWN(Role.UNKNOWN),
  VIEWPORT(Role.PANE),
  WINDOW(Role.WINDOW),
  EXTENDED(Role.CUSTOM),
  HEADER(Role.GROUP),
  FOOTER(Role.GROUP),
  PARAGRAPH(Role.TEXT),
  RULER(Role.CUSTOM),
  APPLICATION(Role.PANE),
  AUTOCOMPLETE(Role.GROUP),
  EDITBAR(Role.EDIT),
  EMBEDDED(Role.PANE),
  ENTRY(Role.EDIT),
  CHART(Role.IMAGE),
  CAPTION(Role.TEXT),
  DOCUMENT_FRAME(Role.DOCUMENT),
  HEADING(Role.HEADING),
  PAGE(Role.PANE),
  SECTION(Role.GROUP),
  REDUNDANT_OBJECT(Role.UNKNOWN),
  FORM(Role.GROUP),
  LINK(Role.LINK),
  INPUT_METHOD_WINDOW(Role.WINDOW),
  TABLE_ROW(Role.DATA_ITEM),
  TREE_ITEM(Role.TREE_ITEM),
  DOCUMENT_SPREADSHEET(Role.DOCUMENT),
  DOCUMENT_PRESENTATION(Role.DOCUMENT),
  DOCUMENT_TEXT(Role.DOCUMENT),
  DOCUMENT_WEB(Role.DOCUMENT),
  DOCUMENT_EMAIL(Role.DOCUMENT),
  COMMENT(Role.GROUP),
  LIST_BOX(Role.LIST_BOX),
  GROUPING(Role.GROUP),
  IMAGE_MAP(Role.IMAGE),
  NOTIFICATION(Role.GROUP),
  INFO_BAR(Role.GROUP),
  LEVEL_BAR(Role.PROGRESS_BAR),
  TITLE_BAR(Role.TITLE_BAR),
  BLOCK_QUOTE(Role.GROUP),
  AUDIO(Role.GROUP),
  VIDEO(Role.GROUP),
  DEFINITION(Role.GROUP),
  ARTICLE(Role.GROUP),
  LANDMARK(Role.GROUP),
  LOG(Role.GROUP),
  MARQUEE(Role.TEXT),
  MATH(Role.GROUP),
  RATING(Role.SLIDER),
  TIMER(Role.TEXT),
  STATIC(Role.TEXT),
  MATH_FRACTION(Role.GROUP),
  MATH_ROOT(Role.GROUP),
  SUBSCRIPT(Role.TEXT),
  SUPERSCRIPT(Role.TEXT),
  DESCRIPTION_LIST(Role.LIST_BOX),
  DESCRIPTION_TERM(Role.TEXT),
  DESCRIPTION_VALUE(Role.TEXT),
  FOOTNOTE(Role.GROUP),
  CONTENT_DELETION(Role.TEXT),
  CONTENT_INSERTION(Role.TEXT),
  MARK(Role.TEXT),
  SUGGESTION(Role.GROUP),
  PUSH_BUTTON_MENU(Role.BUTTON),
  SWITCH(Role.CHECK_BOX);

  private static final Kind[] BY_NUMBER = values();

  final Role role;
  final String label = name().toLowerCase(Locale.ROOT).replace('_', ' ');

  Kind(Role role) {
    this.role = role;
  }

  static Kind of(int number) {
    return number >= 0 && number < BY_NUMBER.length ? BY_NUMBER[number] : UNKNOWN;
  }

  /** Whether it only holds other things, so that it has no label or action worth asking for. */
  boolean isLayout() {
    return role == Role.PANE || role == Role.SEPARATOR || this == PANEL;
  }

  /** Whether the text inside it names it, if it has no name. */
  boolean isNamedByContent() {
    return switch (role) {
      case LIST_ITEM, TREE_ITEM, TAB_ITEM, MENU_ITEM, BUTTON, CELL, HEADER_ITEM -> true;
      default -> false;
    };
  }
}
