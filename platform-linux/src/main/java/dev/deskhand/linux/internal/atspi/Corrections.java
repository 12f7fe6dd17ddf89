package dev.deskhand.linux.internal.atspi;

import dev.deskhand.Rect;
import dev.deskhand.Role;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Mends a tree as it was read: above all, moves what a toolkit counts from the wrong corner. */
final class Corrections {
  /** How much larger than its content a popup may be, for its border or arrow. */
  private static final int BORDER = 16;

  private final Toolkit toolkit;
  private final List<Rect> popups;

  /** Takes the open popups of the app, in the coordinates of its tree. */
  Corrections(Toolkit toolkit, List<Rect> popups) {
    this.toolkit = toolkit;
    this.popups = new ArrayList<>(popups);
  }

  void apply(Probe top) {
    if (toolkit == Toolkit.SWING) {
      placeMenuItems(top);
    } else if (toolkit == Toolkit.GTK3 || toolkit == Toolkit.GTK4) {
      shift(top, 0, 0);
    }
  }

  /** Swing counts an item from the title of its menu, and not from the popup that it lies in. */
  private void placeMenuItems(Probe probe) {
    if (probe.kind == Kind.MENU) {
      List<Probe> items = probe.children.stream().filter(item -> item.is(Flag.SHOWING)).toList();
      Rect title = probe.extents;
      Rect first = items.isEmpty() ? null : items.get(0).extents;
      Rect popup =
          title == null || first == null
              ? null
              : claim(title, each -> fits(first.width(), each.width())).orElse(null);
      for (Probe item : items) {
        item.extents =
            title == null || popup == null
                ? null
                : moved(item.extents, popup.x() - title.x(), popup.y() - title.y());
      }
    }
    probe.children.forEach(this::placeMenuItems);
  }

  private void shift(Probe probe, int right, int down) {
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
    probe.extents = moved(box, right, down);
    if (toolkit == Toolkit.GTK3) {
      AssembledCombo.recognise(probe);
    }
    for (Probe child : probe.children) {
      shift(child, right, down);
    }
  }

  private @Nullable Rect truePlace(Probe probe, Rect box, Probe parent) {
    // LibreOffice forgets the menu bar above the part of the window that it draws itself.
    if (probe.kind == Kind.ROOT_PANE && probe.has(Facet.SELF_DRAWN)) {
      Rect around = parent.extents;
      return around != null && around.width() == box.width() && around.height() == box.height()
          ? around
          : null;
    }
    boolean mayFloat =
        probe.kind.isLayout() || probe.kind.role == Role.MENU || probe.kind.role == Role.DIALOG;
    return toolkit == Toolkit.GTK4 && mayFloat && !popups.isEmpty() && !probe.isUnmapped()
        ? placeOfPopover(probe, box, parent)
        : null;
  }

  /** GTK 4 puts a popover at the corner of its button, wherever its window has opened. */
  private @Nullable Rect placeOfPopover(Probe probe, Rect box, Probe parent) {
    Rect button = parent.extents;
    if (button != null && button.intersection(box).equals(box)) {
      return null;
    }
    Rect popup =
        claim(box, each -> fits(box.width(), each.width()) && fits(box.height(), each.height()))
            .orElse(null);
    if (popup == null) {
      return null;
    }
    probe.floating = true;
    int left = margin(popup.width() - box.width(), button == null ? -1 : box.x() - button.x());
    int top = margin(popup.height() - box.height(), button == null ? -1 : box.y() - button.y());
    return new Rect(popup.x() + left, popup.y() + top, box.width(), box.height());
  }

  private static int margin(int room, int told) {
    return told >= 0 && told <= room ? told : room / 2;
  }

  /** Takes the nearest popup that suits, so that nothing else is put into it. */
  private Optional<Rect> claim(Rect near, Predicate<Rect> suits) {
    Optional<Rect> nearest =
        popups.stream()
            .filter(suits)
            .min(
                Comparator.comparing(each -> Math.hypot(each.x() - near.x(), each.y() - near.y())));
    nearest.ifPresent(popups::remove);
    return nearest;
  }

  private static boolean fits(int content, int popup) {
    return content <= popup && popup <= content + BORDER;
  }

  private static @Nullable Rect moved(@Nullable Rect box, int right, int down) {
    return box == null || (right == 0 && down == 0)
        ? box
        : new Rect(box.x() + right, box.y() + down, box.width(), box.height());
  }
}
