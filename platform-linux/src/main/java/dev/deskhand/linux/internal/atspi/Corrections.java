package dev.deskhand.linux.internal.atspi;

import dev.deskhand.Rect;
import dev.deskhand.Role;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Moves the parts of a tree whose toolkit counts them from the wrong corner. */
final class Corrections {
  private final List<Rect> popups;

  /** Takes the open popups of a GTK 4 app, in the coordinates of its tree. */
  Corrections(List<Rect> popups) {
    this.popups = popups;
  }

  void apply(Probe top) {
    apply(top, 0, 0);
  }

  private void apply(Probe probe, int right, int down) {
    Rect box = probe.extents;
    Probe parent = probe.parent;
    if (parent != null && parent.has(Facet.SELF_DRAWN) && !probe.has(Facet.SELF_DRAWN)) {
      right = 0;
      down = 0;
    }
    Rect truth = box == null || parent == null ? null : truePlace(probe, box, parent);
    if (box != null && truth != null) {
      right = truth.x() - box.x();
      down = truth.y() - box.y();
    }
    if (box != null && (right != 0 || down != 0)) {
      probe.extents = new Rect(box.x() + right, box.y() + down, box.width(), box.height());
    }
    for (Probe child : probe.children) {
      apply(child, right, down);
    }
  }

  private @Nullable Rect truePlace(Probe probe, Rect box, Probe parent) {
    // LibreOffice forgets the menu bar above the part of the window that it draws itself.
    if (probe.kind == Kind.ROOT_PANE && probe.has(Facet.SELF_DRAWN)) {
      return parent.extents != null && sameSize(box, parent.extents) ? parent.extents : null;
    }
    // GTK 4 puts a popover at the corner of its button, wherever its window has opened.
    if (probe.kind.isLayout() || probe.kind.role == Role.MENU || probe.kind.role == Role.DIALOG) {
      for (Rect popup : popups) {
        if (sameSize(box, popup) && !parent.floating) {
          probe.floating = true;
          return popup;
        }
      }
    }
    return null;
  }

  private static boolean sameSize(Rect one, Rect other) {
    return one.width() == other.width() && one.height() == other.height();
  }
}
