package dev.deskhand.server.rest;

import dev.deskhand.Capability;
import dev.deskhand.Element;
import dev.deskhand.Role;
import dev.deskhand.State;
import java.util.Arrays;
import java.util.List;

/** What can be done to an element. Each is a route, and an action of a batch. */
public enum Verb {
  CLICK,
  SET_TEXT,
  SEND_KEYS,
  FOCUS,
  TOGGLE,
  EXPAND,
  COLLAPSE,
  SELECT,
  SET_RANGE,
  SCROLL,
  SCROLL_INTO_VIEW,
  HIGHLIGHT;

  /** Returns its name in routes and lists of actions, such as {@code set-text}. */
  public String route() {
    return Json.word(this).replace('_', '-');
  }

  /**
   * Returns the verbs that an element is meant for. Others may work too, through real input:
   * anything in view can be clicked or highlighted.
   */
  public static List<Verb> offeredBy(Element element) {
    return Arrays.stream(values()).filter(verb -> verb.suits(element)).toList();
  }

  private boolean suits(Element element) {
    boolean editable = can(element, Capability.SET_TEXT) || element.is(State.EDITABLE);
    boolean opens = can(element, Capability.EXPAND) || element.is(State.EXPANDABLE);
    boolean toggles = can(element, Capability.TOGGLE) || element.is(State.CHECKABLE);
    boolean radio = element.role() == Role.RADIO_BUTTON;
    return switch (this) {
      case CLICK -> can(element, Capability.PRESS) || toggles || isPressable(element.role());
      case SET_TEXT, SEND_KEYS -> editable;
      case FOCUS -> element.is(State.FOCUSABLE);
      case TOGGLE -> toggles && !radio;
      case EXPAND -> opens && !element.is(State.EXPANDED);
      // A toolkit may open a menu or combo box without saying that it is open.
      case COLLAPSE -> opens && (element.is(State.EXPANDED) || !element.is(State.EXPANDABLE));
      case SELECT -> can(element, Capability.SELECT) || element.is(State.SELECTABLE) || radio;
      case SET_RANGE -> can(element, Capability.SET_RANGE) || element.role() == Role.SLIDER;
      case SCROLL -> can(element, Capability.SCROLL) || isScrollable(element.role());
      case SCROLL_INTO_VIEW -> element.is(State.OFFSCREEN);
      case HIGHLIGHT -> false;
    };
  }

  private static boolean can(Element element, Capability capability) {
    return element.capabilities().contains(capability);
  }

  private static boolean isPressable(Role role) {
    return switch (role) {
      case BUTTON, SPLIT_BUTTON, LINK, MENU_ITEM, TAB_ITEM -> true;
      default -> false;
    };
  }

  private static boolean isScrollable(Role role) {
    return switch (role) {
      case LIST_BOX, TREE_VIEW, TABLE, DATA_GRID, DOCUMENT -> true;
      default -> false;
    };
  }
}
