package dev.deskhand.ocr;

import static dev.deskhand.ocr.InkMap.CONTRAST;

/** Follows a straight edge of one colour through a pixel, and marks it if it is long enough. */
final class Borders {
  /** The widest stroke that may cross a border without ending it. */
  private static final int CROSSING = 3;

  private final InkMap ink;
  private final int x;
  private final int y;
  private final int dx;
  private final int dy;

  private Borders(InkMap ink, int pixel, int dx, int dy) {
    this.ink = ink;
    this.x = pixel % ink.luma.width;
    this.y = pixel / ink.luma.width;
    this.dx = dx;
    this.dy = dy;
  }

  static void markRule(InkMap ink, int pixel, int shortest) {
    if (ink.marks[pixel] == InkMap.STROKE) {
      new Borders(ink, pixel, 1, 0).mark(shortest, InkMap.RULE);
    }
  }

  static void markWall(InkMap ink, int pixel, int shortest) {
    if (ink.marks[pixel] == InkMap.STROKE) {
      new Borders(ink, pixel, 0, 1).mark(shortest, InkMap.WALL);
    }
  }

  private void mark(int shortest, byte mark) {
    for (int side = -1; side <= 1; side += 2) {
      if (!isEdge(0, side)) {
        continue;
      }
      int first = -reach(-1, side);
      int last = reach(1, side);
      if (last - first + 1 >= shortest) {
        int colour = luma(first, 0);
        for (int i = first; i <= last; i++) {
          if (Math.abs(luma(i, 0) - colour) < CONTRAST || i == 0) {
            colour = luma(i, 0);
            ink.marks[(y + i * dy) * ink.luma.width + x + i * dx] = mark;
          }
        }
        return;
      }
    }
  }

  /** The row through the feet of touching letters is an edge too, but one with many breaks. */
  private int reach(int direction, int side) {
    int colour = luma(0, 0);
    int reached = 0;
    int breaks = 0;
    for (int i = 1; i - reached <= CROSSING + 1 && breaks <= 1 + i / 6; i++) {
      int along = i * direction;
      if (isEdge(along, side) && Math.abs(luma(along, 0) - colour) < CONTRAST) {
        colour = luma(along, 0);
        reached = i;
      } else {
        breaks++;
      }
    }
    return reached;
  }

  private boolean isEdge(int along, int side) {
    int here = luma(along, 0);
    int beside = luma(along, side);
    return here >= 0 && beside >= 0 && Math.abs(here - beside) >= CONTRAST * 2 / 3;
  }

  /** Returns -1 outside the image. */
  private int luma(int along, int across) {
    int column = x + along * dx + across * dy;
    int row = y + along * dy + across * dx;
    return column < 0 || row < 0 || column >= ink.luma.width || row >= ink.luma.height
        ? -1
        : ink.luma.at(row * ink.luma.width + column);
  }
}
