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
    // The page of a notebook without tabs shows although its parent, the tab, does not.
    boolean inherits = toolkit != Toolkit.GTK3 && toolkit != Toolkit.SWING;
    boolean shows = showing ? drawn || scrolledAway : drawn && !inherits;
    Rect box = child.extents;
    Rect around = child.isPopup() ? null : view;
    boolean outside =
        around != null
            && box != null
            && (Projection.isNowhere(box)
                ? child.slot.isCell()
                : !box.isEmpty() && around.intersection(box).isEmpty());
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

  static boolean isDrawn(Probe probe, Toolkit toolkit) {
    if (probe.parent == null) {
      return true;
    }
    if (toolkit == Toolkit.GTK4) {
      return probe.is(Flag.VISIBLE) && !probe.isUnmapped();
    }
    // Qt 5 calls every list showing, but gives a hidden one no size.
    boolean sizeless = probe.extents == null || probe.extents.isEmpty();
    return probe.is(Flag.SHOWING) && !(toolkit == Toolkit.QT && probe.isGrid() && sizeless);
  }

  private static boolean mayBeScrolledAway(Probe probe, Toolkit toolkit) {
    Probe parent = probe.parent;
    if (toolkit == Toolkit.GTK4) {
      return probe.is(Flag.VISIBLE) && probe.isInRow();
    }
    if (parent == null || probe.isPopup() || parent.kind.role == Role.MENU) {
      return false;
    }
    if (probe.kind == Kind.SCROLL_BAR) {
      return false;
    }
    if (parent.is(Flag.EXPANDABLE) && !parent.is(Flag.EXPANDED)) {
      return false;
    }
    if (parent.kind == Kind.PAGE_TAB && !parent.is(Flag.SELECTED)) {
      return false;
    }
    return probe.slot.positional() || (toolkit != Toolkit.QT && probe.is(Flag.VISIBLE));
  }
}
