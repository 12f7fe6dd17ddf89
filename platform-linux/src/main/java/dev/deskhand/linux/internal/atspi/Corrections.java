package dev.deskhand.linux.internal.atspi;

import dev.deskhand.Rect;

/** Moves the parts of a tree whose toolkit counts them from the wrong corner. */
final class Corrections {
  private Corrections() {}

  static void apply(Probe top) {
    apply(top, 0, 0);
  }

  private static void apply(Probe probe, int right, int down) {
    Rect box = probe.extents;
    Rect holder = probe.parent == null ? null : probe.parent.extents;
    if (!probe.has(Facet.SELF_DRAWN)) {
      right = 0;
      down = 0;
    } else if (probe.kind == Kind.ROOT_PANE && box != null && holder != null) {
      // LibreOffice forgets the menu bar above the part of the window that it draws itself.
      boolean fillsHolder = box.width() == holder.width() && box.height() == holder.height();
      right = fillsHolder ? holder.x() - box.x() : right;
      down = fillsHolder ? holder.y() - box.y() : down;
    }
    if (box != null && (right != 0 || down != 0)) {
      probe.extents = new Rect(box.x() + right, box.y() + down, box.width(), box.height());
    }
    for (Probe child : probe.children) {
      apply(child, right, down);
    }
  }
}
