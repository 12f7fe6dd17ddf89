package dev.deskhand.linux.internal.atspi;

import dev.deskhand.Rect;
import dev.deskhand.Role;
import org.jspecify.annotations.Nullable;

/**
 * Whether an object is displayed, in view and enabled, which depends on what lies above it.
 *
 * @param view what the scrolling areas around its children leave of them, if there are any
 */
record Visibility(boolean showing, boolean offscreen, boolean enabled, @Nullable Rect view) {
  static final Visibility ABOVE_THE_TOP = new Visibility(true, false, true, null);

  /** Returns that of a child of the object that this describes. */
  Visibility of(Probe child, Toolkit toolkit) {
    boolean drawn = isDrawn(child, toolkit);
    boolean scrolledAway = !drawn && view != null && mayBeScrolledAway(child, toolkit);
    // A few containers, GTK 3's tabs among them, do not show although what they hold does.
    boolean shows = toolkit == Toolkit.GTK4 ? showing && drawn : drawn || (showing && scrolledAway);
    Rect box = child.extents;
    Rect around = isPopup(child) ? null : view;
    boolean outside =
        around != null && box != null && !box.isEmpty() && around.intersection(box).isEmpty();
    if (box != null && !box.isEmpty() && clips(child)) {
      around = around == null ? box : around.intersection(box);
    }
    boolean usable = child.is(Flag.ENABLED) || child.is(Flag.SENSITIVE);
    return new Visibility(
        shows,
        shows && (scrolledAway || outside),
        usable && (enabled || toolkit != Toolkit.GTK4),
        around);
  }

  /** Whether it shows only a part of what it holds. */
  static boolean clips(Probe probe) {
    return switch (probe.kind) {
      case SCROLL_PANE, VIEWPORT, DOCUMENT_WEB, LIST_BOX -> true;
      default -> probe.isGrid();
    };
  }

  private static boolean isPopup(Probe probe) {
    return probe.kind.role == Role.MENU
        || (probe.parent != null && probe.parent.kind == Kind.COMBO_BOX);
  }

  /** GTK 4.8 sets SHOWING on windows alone, but leaves out what is hidden. */
  private static boolean isDrawn(Probe probe, Toolkit toolkit) {
    return probe.parent == null || probe.is(toolkit == Toolkit.GTK4 ? Flag.VISIBLE : Flag.SHOWING);
  }

  private static boolean mayBeScrolledAway(Probe probe, Toolkit toolkit) {
    Probe parent = probe.parent;
    if (parent == null || isPopup(probe) || parent.kind.role == Role.MENU) {
      return false;
    }
    if (parent.is(Flag.EXPANDABLE) && !parent.is(Flag.EXPANDED)) {
      return false;
    }
    if (parent.kind == Kind.PAGE_TAB && !parent.is(Flag.SELECTED)) {
      return false;
    }
    return probe.slot.isCell() || (toolkit != Toolkit.QT && probe.is(Flag.VISIBLE));
  }
}
