package dev.deskhand.linux.internal.atspi;

import java.util.List;

/**
 * LibreOffice's combo box on GTK 3: a plain box that holds a text field, a hidden real combo box
 * with the label, and a toggle button that opens the list. It is presented as the one control that
 * a person sees. Unless it can be typed into, nothing in it tells the current choice.
 */
final class AssembledCombo {
  static final int BUTTON_INDEX = 2;

  private AssembledCombo() {}

  /** Turns the box into a combo box, if it is one. */
  static void recognise(Probe box) {
    List<Probe> parts = box.children;
    if (box.kind == Kind.COMBO_BOX && !box.has(Facet.SELECTION) && !box.has(Facet.TEXT)) {
      // In 26.8 the toggle button itself has the role and the label.
      box.hidesChoice = parts.isEmpty();
    }
    if (box.kind != Kind.FILLER
        || parts.size() != BUTTON_INDEX + 1
        || parts.get(0).kind != Kind.TEXT
        || parts.get(1).kind != Kind.COMBO_BOX
        || parts.get(1).is(Flag.VISIBLE)
        || parts.get(BUTTON_INDEX).kind != Kind.TOGGLE_BUTTON) {
      return;
    }
    Probe field = parts.get(0);
    Probe hidden = parts.get(1);
    Probe button = parts.get(BUTTON_INDEX);
    boolean typedInto = field.is(Flag.VISIBLE);
    box.kind = Kind.COMBO_BOX;
    box.name = hidden.name;
    box.label = hidden.label;
    box.description = hidden.description;
    box.actions = button.actions;
    box.hidesChoice = !typedInto;
    box.children = typedInto ? List.of(field) : List.of();
    box.states |= button.is(Flag.CHECKED) ? Flag.EXPANDED.mask() : 0;
    box.states |= button.states & Flag.FOCUSED.mask();
  }
}
