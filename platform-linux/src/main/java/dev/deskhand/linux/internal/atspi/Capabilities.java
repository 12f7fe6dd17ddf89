package dev.deskhand.linux.internal.atspi;

import dev.deskhand.Capability;
import dev.deskhand.Role;
import dev.deskhand.State;
import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What really works through accessibility. For all else the engine uses real input. */
final class Capabilities {
  private Capabilities() {}

  static Set<Capability> of(Probe probe, Role role, Set<State> states, Toolkit toolkit) {
    Set<Capability> can = EnumSet.noneOf(Capability.class);
    boolean presses = presses(probe, role, toolkit) && !wouldLeaveMenuOpen(role, states, toolkit);
    if (presses) {
      can.add(Capability.PRESS);
    }
    if (presses && states.contains(State.CHECKABLE)) {
      can.add(Capability.TOGGLE);
    }
    if (states.contains(State.EXPANDABLE)
        && (Actions.expand(probe.actions) >= 0 || (presses && !probe.slot.positional()))) {
      can.add(Capability.EXPAND);
    }
    if (probe.has(Facet.EDITABLE_TEXT) && states.contains(State.EDITABLE)) {
      can.add(Capability.SET_TEXT);
    }
    if (probe.is(Flag.FOCUSABLE) && probe.has(Facet.COMPONENT) && takesFocus(probe, toolkit)) {
      can.add(Capability.FOCUS);
    }
    // Swing's bridge takes a new value and drops it.
    if (probe.range != null && role != Role.PROGRESS_BAR && toolkit != Toolkit.SWING) {
      can.add(Capability.SET_RANGE);
    }
    if (selects(probe, role, presses, toolkit)) {
      can.add(Capability.SELECT);
    }
    if (states.contains(State.SHOWING) && scrollsIntoView(probe, toolkit)) {
      can.add(Capability.SCROLL_INTO_VIEW);
    }
    return can;
  }

  private static boolean presses(Probe probe, Role role, Toolkit toolkit) {
    if (!probe.children.isEmpty() && probe.children.get(0).isInnerButton(toolkit)) {
      return Actions.press(probe.children.get(0).actions) >= 0;
    }
    // The action of a row in Qt and Swing only highlights it, even in a combo box.
    return Actions.press(probe.actions) >= 0
        && !(probe.slot.positional() && (toolkit == Toolkit.QT || toolkit == Toolkit.SWING))
        && role != Role.SPINNER
        && role != Role.PANE;
  }

  /** Qt and Swing run the action of an item, but its menu stays open and keeps the keyboard. */
  private static boolean wouldLeaveMenuOpen(Role role, Set<State> states, Toolkit toolkit) {
    return role == Role.MENU_ITEM
        && states.contains(State.SHOWING)
        && (toolkit == Toolkit.QT || toolkit == Toolkit.SWING);
  }

  private static boolean takesFocus(Probe probe, Toolkit toolkit) {
    return toolkit != Toolkit.GTK4 && (toolkit != Toolkit.QT || !probe.slot.positional());
  }

  private static boolean selects(Probe probe, Role role, boolean presses, Toolkit toolkit) {
    Probe parent = probe.parent;
    if (role == Role.RADIO_BUTTON || probe.kind == Kind.RADIO_MENU_ITEM) {
      return presses;
    }
    if (parent == null) {
      return false;
    }
    Probe combo = above(probe, Kind.COMBO_BOX);
    if (combo != null) {
      boolean isOption = role == Role.MENU_ITEM || role == Role.LIST_ITEM;
      return isOption && (toolkit == Toolkit.CHROMIUM ? presses : combo.has(Facet.SELECTION));
    }
    return switch (role) {
      case TAB_ITEM -> presses || parent.has(Facet.SELECTION);
      case LIST_ITEM, TREE_ITEM, CELL, IMAGE ->
          (probe.is(Flag.SELECTABLE) || toolkit == Toolkit.SWING)
              && (toolkit == Toolkit.QT
                  ? probe.actions.contains("toggle")
                  : parent.has(Facet.SELECTION) && !recyclesRows(parent, toolkit));
      default -> false;
    };
  }

  /** A list view of GTK 4 selects by a position in its model, which its rows do not tell. */
  private static boolean recyclesRows(Probe list, Toolkit toolkit) {
    Probe holder = list.parent;
    return toolkit == Toolkit.GTK4
        && holder != null
        && (holder.kind == Kind.SCROLL_PANE || holder.kind == Kind.TREE_TABLE);
  }

  private static boolean scrollsIntoView(Probe probe, Toolkit toolkit) {
    return switch (toolkit) {
      case CHROMIUM -> true;
      case GTK3 -> !probe.has(Facet.SELF_DRAWN) && above(probe, Kind.SCROLL_PANE) != null;
      default -> false;
    };
  }

  private static @Nullable Probe above(Probe probe, Kind kind) {
    Probe above = probe.parent;
    while (above != null && above.kind != kind) {
      above = above.parent;
    }
    return above;
  }
}
