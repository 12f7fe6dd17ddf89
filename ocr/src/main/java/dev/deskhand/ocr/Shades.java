package dev.deskhand.ocr;

import dev.deskhand.Rect;
import java.util.Optional;

/** The brightness of a line's background and of its strongest strokes. */
record Shades(int paper, int ink) {
  /** The least share of a line that is plain background. A photograph has less. */
  private static final double PLAIN = 0.3;

  /** Returns nothing where the background is too busy, or the ink too faint, for text. */
  static Optional<Shades> of(Rect box, InkMap map) {
    int[] histogram = new int[256];
    int bottom = Math.min(map.luma.height, box.bottom() + 1);
    int right = Math.min(map.luma.width, box.right() + 1);
    for (int y = Math.max(0, box.y() - 1); y < bottom; y++) {
      for (int x = Math.max(0, box.x() - 1); x < right; x++) {
        if (map.at(x, y) < InkMap.RULE) {
          // Bold text can outnumber its paper, but not along the margin.
          histogram[map.luma.at(x, y)] += y < box.y() || y >= box.bottom() ? 3 : 1;
        }
      }
    }
    return of(histogram);
  }

  /** Returns how much ink a brightness is: 0 for paper, 255 for the strongest stroke. */
  int inkOf(int luma) {
    return 255 * (luma - paper) / (ink - paper);
  }

  private static Optional<Shades> of(int[] histogram) {
    int total = count(histogram, 0, 255);
    int paper = 0;
    int most = 0;
    for (int shade = 0; shade < 256; shade++) {
      // Neighbours count, since a gradient spreads the background over several shades.
      int votes =
          histogram[shade] == 0 ? 0 : histogram[shade] + count(histogram, shade - 4, shade + 4);
      if (votes > most) {
        most = votes;
        paper = shade;
      }
    }
    long darker = 0;
    long lighter = 0;
    for (int shade = 0; shade < 256; shade++) {
      long weight = (long) histogram[shade] * (shade - paper) * (shade - paper);
      darker += shade < paper ? weight : 0;
      lighter += shade > paper ? weight : 0;
    }
    int step = darker > lighter ? 1 : -1;
    int ink = darker > lighter ? 0 : 255;
    for (int passed = histogram[ink]; passed <= total / 50 && ink != paper; ) {
      ink += step;
      passed += histogram[ink];
    }
    boolean plain =
        count(histogram, paper - InkMap.CONTRAST, paper + InkMap.CONTRAST) >= PLAIN * total;
    return plain && Math.abs(ink - paper) >= InkMap.CONTRAST
        ? Optional.of(new Shades(paper, ink))
        : Optional.empty();
  }

  private static int count(int[] histogram, int from, int to) {
    int count = 0;
    for (int shade = Math.max(0, from); shade <= Math.min(255, to); shade++) {
      count += histogram[shade];
    }
    return count;
  }
}
