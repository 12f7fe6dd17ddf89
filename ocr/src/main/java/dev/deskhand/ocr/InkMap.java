package dev.deskhand.ocr;

import dev.deskhand.Rect;
import dev.deskhand.spi.Deadline;
import java.util.Arrays;

/**
 * Marks the strokes of an image, light on dark or dark on light: of two neighbours that differ
 * sharply, the one that is further from the shade of their surroundings.
 */
final class InkMap {
  static final byte PAPER = 0;

  /** A stroke that belongs to no blob yet. */
  static final byte FRESH = 1;

  static final byte STROKE = 2;

  /** A horizontal border or an underline. */
  static final byte RULE = 3;

  /** A vertical border, which no line of text crosses. */
  static final byte WALL = 4;

  /** The least step in brightness that counts. Disabled labels have about twice this. */
  static final int CONTRAST = 24;

  private static final int TILE = 8;
  private static final int BIN = 8;

  final Gray luma;
  final byte[] marks;
  private final int[] shades;
  private final int[] histogram = new int[256 / BIN];
  private final int tilesAcross;

  InkMap(Gray luma, Deadline deadline) {
    this.luma = luma;
    marks = new byte[luma.pixels.length];
    tilesAcross = luma.width / TILE + 1;
    shades = new int[tilesAcross * (luma.height / TILE + 1)];
    Arrays.fill(shades, -1);
    for (int y = 0; y < luma.height; y++) {
      Deadlines.check(deadline);
      markRow(y);
    }
  }

  /** Returns paper outside the image. */
  byte at(int x, int y) {
    return x < 0 || y < 0 || x >= luma.width || y >= luma.height
        ? PAPER
        : marks[y * luma.width + x];
  }

  /** Turns the strokes in a box into a rule, which keeps them out of every line's image. */
  void strike(Rect box) {
    for (int y = box.y(); y < box.bottom(); y++) {
      Arrays.fill(marks, y * luma.width + box.x(), y * luma.width + box.right(), RULE);
    }
  }

  private void markRow(int y) {
    int start = y * luma.width;
    int up = y == 0 ? 0 : luma.width;
    int left = luma.at(start);
    for (int i = start; i < start + luma.width; i++) {
      int here = luma.at(i);
      if (Math.abs(here - left) >= CONTRAST) {
        markOne(i, i - 1, i - start, y);
      }
      if (Math.abs(here - luma.at(i - up)) >= CONTRAST) {
        markOne(i, i - up, i - start, y);
      }
      left = here;
    }
  }

  private void markOne(int a, int b, int x, int y) {
    int shade = shade(x / TILE, y / TILE);
    marks[Math.abs(luma.at(a) - shade) > Math.abs(luma.at(b) - shade) ? a : b] = FRESH;
  }

  /** The median of a tile and its eight neighbours, from every other row: the paper, in text. */
  private int shade(int column, int row) {
    int tile = row * tilesAcross + column;
    if (shades[tile] < 0) {
      int left = Math.max(0, (column - 1) * TILE);
      int right = Math.min(luma.width, (column + 2) * TILE);
      int bottom = Math.min(luma.height, (row + 2) * TILE);
      Arrays.fill(histogram, 0);
      int count = 0;
      for (int y = Math.max(0, (row - 1) * TILE); y < bottom; y += 2) {
        for (int i = y * luma.width + left; i < y * luma.width + right; i++) {
          histogram[luma.at(i) / BIN]++;
        }
        count += right - left;
      }
      int bin = 0;
      for (int passed = histogram[0]; passed <= count / 2; passed += histogram[bin]) {
        bin++;
      }
      shades[tile] = bin * BIN + BIN / 2;
    }
    return shades[tile];
  }
}
