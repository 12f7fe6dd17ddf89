package dev.deskhand.core.internal.observe;

import dev.deskhand.Rect;
import dev.deskhand.Screenshot;
import dev.deskhand.core.internal.desk.ListedRoot;
import dev.deskhand.core.internal.desk.Listing;
import dev.deskhand.core.internal.guard.AppLists;
import dev.deskhand.spi.Deadline;
import java.util.Arrays;
import java.util.List;

/** Captures roots, so that no pixel of a denied app is in the image. */
public final class Camera {
  private final AppLists apps;

  public Camera(AppLists apps) {
    this.apps = apps;
  }

  public Screenshot capture(ListedRoot root, Listing listing, Deadline deadline) {
    apps.require(root, listing);
    Screenshot image = root.backend().capture(root.info(), deadline);
    List<ListedRoot> denied =
        image.mayBeCovered() ? apps.deniedInFrontOf(root, listing) : List.of();
    return denied.isEmpty() ? image : blackOut(image, denied);
  }

  private static Screenshot blackOut(Screenshot image, List<ListedRoot> roots) {
    Rect area = image.area();
    int[] pixels = image.pixels();
    for (ListedRoot root : roots) {
      Rect part = area.intersection(root.bounds());
      for (int y = part.y(); y < part.bottom() && !part.isEmpty(); y++) {
        int from = (y - area.y()) * area.width() + part.x() - area.x();
        Arrays.fill(pixels, from, from + part.width(), 0);
      }
    }
    return Screenshot.of(area, pixels, true);
  }

  /** Returns a hash of the pixels in a box; zero if it lies outside the image. */
  public static int hash(Screenshot image, Rect box) {
    return image.area().intersection(box).isEmpty() ? 0 : Arrays.hashCode(image.crop(box).pixels());
  }
}
