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
    boolean presses = presses(probe, role, toolkit);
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
    if (probe.range != null && role != Role.PROGRESS_BAR && role != Role.CELL) {
      can.add(Capability.SET_RANGE);
    }
    if (selects(probe, role, presses, toolkit)) {
      can.add(Capability.SELECT);
    }
    if (toolkit == Toolkit.CHROMIUM && states.contains(State.SHOWING)) {
      can.add(Capability.SCROLL_INTO_VIEW);
    }
    return can;
  }

  private static boolean presses(Probe probe, Role role, Toolkit toolkit) {
    // The "toggle" of a Qt row only highlights it, and that of a combo box's row chooses nothing.
    return Actions.press(probe.actions) >= 0
        && !(toolkit == Toolkit.QT && probe.slot.positional())
        && role != Role.SPINNER;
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
    Probe combo = comboAbove(probe);
    if (combo != null) {
      boolean isOption = role == Role.MENU_ITEM || role == Role.LIST_ITEM;
      return isOption && (toolkit == Toolkit.CHROMIUM ? presses : combo.has(Facet.SELECTION));
    }
    return switch (role) {
      case TAB_ITEM -> presses || parent.has(Facet.SELECTION);
      case LIST_ITEM, TREE_ITEM, CELL, IMAGE ->
          probe.is(Flag.SELECTABLE)
              && (parent.has(Facet.SELECTION)
                  || (toolkit == Toolkit.QT && probe.actions.contains("toggle")));
      default -> false;
    };
  }

  private static @Nullable Probe comboAbove(Probe probe) {
    Probe above = probe.parent;
    while (above != null && above.kind != Kind.COMBO_BOX) {
      above = above.parent;
    }
    return above;
  }
}
