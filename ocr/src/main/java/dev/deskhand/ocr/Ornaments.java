package dev.deskhand.ocr;

import dev.deskhand.Rect;
import java.util.ArrayList;
import java.util.List;

/** Takes out of a line what is not text: icons, check boxes, carets, the underlines of mnemonics. */
final class Ornaments {
  private Ornaments() {}

  /** Returns what is left. An icon between two labels parts them. */
  static List<Line> without(Line whole, InkMap ink, int unit) {
    Line line = withoutUnderlines(whole, ink);
    List<Rect> characters = line.characters();
    if (characters.size() < 3) {
      return List.of(line);
    }
    int baseline = line.baseline();
    int[] ascents = characters.stream().mapToInt(box -> baseline - box.y()).sorted().toArray();
    // The tallest but for the icons themselves. The others may all be small letters.
    int ascent = Math.max(ascents[ascents.length - 2 - ascents.length / 16], unit * 9 / 10);
    List<Rect> cuts = new ArrayList<>();
    for (int i = 0; i < characters.size(); i++) {
      Rect box = characters.get(i);
      int before = i == 0 ? Integer.MAX_VALUE : box.x() - characters.get(i - 1).right();
      int after =
          i == characters.size() - 1 ? Integer.MAX_VALUE : characters.get(i + 1).x() - box.right();
      boolean apart = Math.min(before, after) >= 0.25 * ascent;
      boolean atAnEnd = i == 0 || i == characters.size() - 1;
      if ((apart && isIcon(box, ascent)) || (atAnEnd && isCaret(box, baseline, ascent))) {
        cuts.add(box);
      }
    }
    return cuts.isEmpty() ? List.of(line) : split(line, cuts);
  }

  private static boolean isIcon(Rect box, int ascent) {
    return box.height() >= 1.15 * ascent
        && box.width() >= 0.75 * box.height()
        && box.width() <= 1.35 * box.height();
  }

  private static boolean isCaret(Rect box, int baseline, int ascent) {
    return box.width() <= 0.15 * box.height()
        && box.bottom() > baseline + 1
        && box.height() >= 1.4 * ascent;
  }

  private static List<Line> split(Line line, List<Rect> cuts) {
    List<Line> parts = new ArrayList<>();
    for (int i = 0; i <= cuts.size(); i++) {
      int from = i == 0 ? Integer.MIN_VALUE : cuts.get(i - 1).right();
      int to = i == cuts.size() ? Integer.MAX_VALUE : cuts.get(i).x();
      List<Rect> between =
          line.glyphs().stream()
              .filter(glyph -> glyph.center().x() >= from && glyph.center().x() < to)
              .toList();
      if (!between.isEmpty()) {
        parts.add(Line.of(between));
      }
    }
    return parts;
  }

  /** An underline has a letter above it, which an underscore has not. */
  private static Line withoutUnderlines(Line line, InkMap ink) {
    int baseline = line.baseline();
    List<Rect> kept = new ArrayList<>();
    for (Rect glyph : line.glyphs()) {
      boolean dash = glyph.y() >= baseline && glyph.width() >= 2.5 * glyph.height();
      if (dash && hasInkAbove(glyph, baseline, line.tallest() / 2, ink)) {
        ink.strike(glyph);
      } else {
        kept.add(glyph);
      }
    }
    return kept.size() == line.glyphs().size() ? line : Line.of(kept);
  }

  private static boolean hasInkAbove(Rect dash, int baseline, int rows, InkMap ink) {
    int inset = dash.width() / 4;
    for (int y = baseline - rows; y < baseline; y++) {
      for (int x = dash.x() + inset; x < dash.right() - inset; x++) {
        if (ink.at(x, y) == InkMap.STROKE) {
          return true;
        }
      }
    }
    return false;
  }
}
