package dev.deskhand.ocr;

import static dev.deskhand.ocr.InkMap.FRESH;
import static dev.deskhand.ocr.InkMap.PAPER;
import static dev.deskhand.ocr.InkMap.RULE;
import static dev.deskhand.ocr.InkMap.STROKE;

import dev.deskhand.Rect;
import dev.deskhand.spi.Deadline;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The blobs of ink that may be letters. Borders, grids and underlines are taken apart, which frees
 * the letters that touch them. Sizes are measured against the image's own text, so the screen's
 * scale need not be known.
 */
final class Glyphs {
  static final int SHORTEST_TEXT = 5;
  static final int TALLEST_TEXT = 200;
  private static final int SMALLEST_UNIT = 9;

  private final InkMap ink;
  private final Deadline deadline;
  private final int width;
  private final List<Rect> boxes = new ArrayList<>();
  private final int unit;

  /** The pixels of all blobs, each blob's together. */
  private int[] pixels = new int[1 << 14];

  private int used;

  private record Blob(Rect box, int from, int to) {}

  Glyphs(InkMap ink, Deadline deadline) {
    this.deadline = deadline;
    this.ink = ink;
    width = ink.luma.width;
    List<Blob> blobs = new ArrayList<>();
    for (int i = 0; i < ink.marks.length; i++) {
      if (ink.marks[i] == FRESH) {
        blobs.add(flood(i));
      }
    }
    unit = usualHeight(blobs);
    for (Blob blob : blobs) {
      Deadlines.check(deadline, blob.from());
      if (isStructure(blob.box())) {
        dismantle(blob);
      } else {
        boxes.add(blob.box());
      }
    }
  }

  List<Rect> boxes() {
    return boxes;
  }

  /** Returns about the height of a capital in the image's commonest text. */
  int unit() {
    return unit;
  }

  private static int usualHeight(List<Blob> blobs) {
    int[] heights =
        blobs.stream()
            .map(Blob::box)
            .filter(box -> box.height() >= SHORTEST_TEXT && box.height() <= TALLEST_TEXT)
            .filter(box -> box.width() < 3 * box.height() && box.height() < 3 * box.width())
            .mapToInt(Rect::height)
            .sorted()
            .toArray();
    return Math.max(SMALLEST_UNIT, heights.length == 0 ? 0 : heights[heights.length * 2 / 3]);
  }

  private Blob flood(int seed) {
    int from = used;
    int left = Integer.MAX_VALUE;
    int top = Integer.MAX_VALUE;
    int right = 0;
    int bottom = 0;
    claim(seed);
    for (int next = from; next < used; next++) {
      Deadlines.check(deadline, next);
      int y = pixels[next] / width;
      int x = pixels[next] - y * width;
      left = Math.min(left, x);
      right = Math.max(right, x);
      top = Math.min(top, y);
      bottom = Math.max(bottom, y);
      for (int row = Math.max(0, y - 1); row <= Math.min(ink.luma.height - 1, y + 1); row++) {
        int last = row * width + Math.min(width - 1, x + 1);
        for (int i = row * width + Math.max(0, x - 1); i <= last; i++) {
          if (ink.marks[i] == FRESH) {
            claim(i);
          }
        }
      }
    }
    return new Blob(new Rect(left, top, right - left + 1, bottom - top + 1), from, used);
  }

  private void claim(int pixel) {
    if (used == pixels.length) {
      pixels = Arrays.copyOf(pixels, used * 2);
    }
    pixels[used++] = pixel;
    ink.marks[pixel] = STROKE;
  }

  /** A large letter has long straight strokes too, but not these proportions nor this weight. */
  private boolean isStructure(Rect box) {
    int w = box.width();
    int h = box.height();
    if (w < 2 * unit && h < 1.6 * unit) {
      return false;
    }
    if (h > TALLEST_TEXT || w > 1.6 * h || h > 12 * w) {
      return true;
    }
    // A letter inks more of its box than an outline does, and less than a filled button.
    double weight = weight(box);
    boolean bold = weight >= 0.3 && weight <= 0.8;
    boolean possible = weight >= 0.13 && (weight <= 0.85 || h > 2.5 * w);
    return !bold && (!possible || isFrame(box));
  }

  /** Returns the share of a box that stands out from what is around it. */
  private double weight(Rect box) {
    Gray luma = ink.luma;
    int paper = luma.at(Math.max(0, box.x() - 1), Math.max(0, box.y() - 1));
    int[] distances = new int[256];
    int furthest = 0;
    for (int y = box.y(); y < box.bottom(); y++) {
      for (int x = box.x(); x < box.right(); x++) {
        int distance = Math.abs(luma.at(y * width + x) - paper);
        distances[distance]++;
        furthest = Math.max(furthest, distance);
      }
    }
    return (double) Arrays.stream(distances, furthest / 2, 256).sum() / box.width() / box.height();
  }

  private boolean isFrame(Rect box) {
    int w = box.width();
    int h = box.height();
    return w >= unit
        && isDrawn(box.x(), box.y(), 1, 0, w)
        && isDrawn(box.x(), box.bottom() - 2, 1, 0, w)
        && isDrawn(box.x(), box.y(), 0, 1, h)
        && isDrawn(box.right() - 2, box.y(), 0, 1, h);
  }

  /** Whether ink runs along most of a band that is two pixels thick. */
  private boolean isDrawn(int x, int y, int dx, int dy, int length) {
    int inked = 0;
    for (int i = 0; i < length; i++) {
      if (ink.at(x + i * dx, y + i * dy) != PAPER
          || ink.at(x + i * dx + dy, y + i * dy + dx) != PAPER) {
        inked++;
      }
    }
    return inked > 0.6 * length;
  }

  private void dismantle(Blob blob) {
    int h = blob.box().height();
    // Large letters that touch each other make a wide blob, but a dense one.
    boolean frame = isFrame(blob.box());
    boolean dense =
        !frame && blob.to() - blob.from() > 5 * (blob.box().width() + h) && h < 4 * unit;
    int shortestWall = 3 * (dense ? Math.max(unit, h) : unit) / 2;
    if (frame) {
      shortestWall = Math.min(shortestWall, Math.max(unit + 2, h - 2));
    }
    int shortestRule = dense ? Math.max(2 * unit, h) : 2 * unit;
    for (int i = blob.from(); i < blob.to(); i++) {
      Deadlines.check(deadline, i);
      Borders.markRule(ink, pixels[i], shortestRule);
      Borders.markWall(ink, pixels[i], shortestWall);
    }
    for (int i = blob.from(); i < blob.to(); i++) {
      if (ink.marks[pixels[i]] == STROKE) {
        ink.marks[pixels[i]] = FRESH;
      }
    }
    for (int i = blob.from(); i < blob.to(); i++) {
      if (ink.marks[pixels[i]] == FRESH) {
        Blob rest = flood(pixels[i]);
        if (rest.box().height() <= (dense ? h : 2 * unit) && !isCorner(rest)) {
          boxes.add(rest.box());
        }
        used = rest.from();
      }
    }
  }

  /** Whether a blob is the thin curve in which a horizontal border ends. */
  private boolean isCorner(Blob blob) {
    if (blob.to() - blob.from() > 2 * (blob.box().width() + blob.box().height())) {
      return false;
    }
    for (int i = blob.from(); i < blob.to(); i++) {
      int y = pixels[i] / width;
      int x = pixels[i] - y * width;
      for (int row = y - 1; row <= y + 1; row++) {
        if ((ink.at(x - 1, row) == RULE) != (ink.at(x + 1, row) == RULE)) {
          return true;
        }
      }
    }
    return false;
  }
}
