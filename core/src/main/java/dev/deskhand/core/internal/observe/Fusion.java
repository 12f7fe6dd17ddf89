package dev.deskhand.core.internal.observe;

import dev.deskhand.DeadlineException;
import dev.deskhand.Mode;
import dev.deskhand.Rect;
import dev.deskhand.Role;
import dev.deskhand.RootKind;
import dev.deskhand.Screenshot;
import dev.deskhand.State;
import dev.deskhand.UnavailableException;
import dev.deskhand.UnsupportedActionException;
import dev.deskhand.core.internal.desk.ListedRoot;
import dev.deskhand.core.internal.desk.Listing;
import dev.deskhand.core.internal.tree.Recognition;
import dev.deskhand.spi.Deadline;
import dev.deskhand.spi.Node;
import dev.deskhand.spi.TextLine;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** Reads by OCR what a tree does not tell, and says in which node each line belongs. */
public final class Fusion {
  /**
   * What OCR adds to a tree.
   *
   * @param unread whether the window may show text that neither the tree nor OCR could read
   */
  record Result(
      Map<String, List<Node>> lines,
      Optional<Screenshot> image,
      List<String> notes,
      boolean unread) {
    static Result treeAlone(boolean unread, String... notes) {
      return new Result(Map.of(), Optional.empty(), List.of(notes), unread);
    }
  }

  private final Camera camera;
  private final Ocr ocr;

  public Fusion(Camera camera, Ocr ocr) {
    this.camera = camera;
    this.ocr = ocr;
  }

  Result fuse(ListedRoot root, Listing listing, Node top, Sight sight, Deadline deadline) {
    boolean treeless =
        top.children().isEmpty() && !root.isPopup() && root.kind() != RootKind.BROWSER_PAGE;
    if (sight.mode() == Mode.SEMANTIC) {
      return Result.treeAlone(treeless);
    }
    Layout layout = new Layout(top);
    boolean whole = sight.wholeWindow() || layout.isEmpty();
    List<Rect> blind = whole ? List.of() : layout.blindAreas();
    if (!whole && blind.isEmpty()) {
      return Result.treeAlone(false);
    }
    try {
      Screenshot image = camera.capture(root, listing, deadline);
      List<Rect> covered =
          image.mayBeCovered()
              ? listing.inFrontOf(root).stream().map(ListedRoot::bounds).toList()
              : List.of();
      boolean visual = sight.mode() == Mode.VISUAL;
      List<Rect> areas =
          (whole ? List.of(image.area()) : blind)
              .stream()
                  .map(image.area()::intersection)
                  .filter(area -> !area.isEmpty() && (visual || !isFlat(image.crop(area))))
                  .toList();
      boolean isCovered =
          covered.stream()
              .anyMatch(
                  box ->
                      (whole ? List.of(image.area()) : blind)
                          .stream().anyMatch(area -> !box.intersection(area).isEmpty()));
      // Some time is kept back, to return the tree in if recognising takes too long.
      Deadline limit =
          visual ? deadline : deadline.atMost(deadline.remaining().multipliedBy(9).dividedBy(10));
      return new Result(
          recognize(image, layout, areas, covered, limit),
          visual ? Optional.of(image) : Optional.empty(),
          isCovered
              ? List.of(
                  "Another window covers part of this one, and its own pixels were not to be had there.")
              : List.of(),
          isCovered);
    } catch (UnavailableException | UnsupportedActionException | DeadlineException e) {
      if (sight.mode() == Mode.VISUAL || Thread.currentThread().isInterrupted()) {
        throw e;
      }
      return Result.treeAlone(
          treeless || layout.hasCanvas() || e instanceof DeadlineException,
          "No OCR, so this is the tree alone. " + e.getMessage());
    }
  }

  private Map<String, List<Node>> recognize(
      Screenshot image, Layout layout, List<Rect> areas, List<Rect> covered, Deadline deadline) {
    Map<String, List<Node>> lines = new HashMap<>();
    if (areas.isEmpty()) {
      return lines;
    }
    Predicate<Rect> wanted =
        box ->
            areas.stream().anyMatch(area -> area.contains(box.center()))
                && covered.stream().allMatch(other -> other.intersection(box).isEmpty())
                && !layout.touchesPassword(box);
    Screenshot part = image.crop(areas.stream().reduce(Rect::union).orElseThrow());
    for (TextLine line : ocr.get().recognize(part, wanted, deadline)) {
      if (!layout.explains(line)) {
        lines
            .computeIfAbsent(layout.hostOf(line).key(), key -> new ArrayList<>())
            .add(node(line, image));
      }
    }
    return lines;
  }

  /**
   * Spares loading the recogniser for an empty pane. Its rim is left out, which may be a border.
   */
  private static boolean isFlat(Screenshot part) {
    Rect area = part.area();
    Rect inner = new Rect(area.x() + 3, area.y() + 3, area.width() - 6, area.height() - 6);
    if (inner.isEmpty()) {
      return true;
    }
    int[] pixels = part.crop(inner).pixels();
    return Arrays.stream(pixels).allMatch(pixel -> pixel == pixels[0]);
  }

  private static Node node(TextLine line, Screenshot image) {
    Rect box = line.bounds();
    return Node.builder()
        .key(
            "ocr:"
                + (box.x() - image.area().x())
                + ","
                + (box.y() - image.area().y())
                + ":"
                + Integer.toHexString(line.text().hashCode()))
        .role(Role.TEXT)
        .name(line.text())
        .bounds(box)
        .addStates(State.ENABLED, State.SHOWING)
        .handle(new Recognition(line, Camera.hash(image, box)))
        .build();
  }
}
