package dev.deskhand.ocr;

import dev.deskhand.Rect;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Glyphs that stand side by side. */
final class Line {
  private final List<Rect> glyphs = new ArrayList<>(2);
  private Rect box;
  private int tallest;

  Line(Rect glyph) {
    glyphs.add(glyph);
    box = glyph;
    tallest = glyph.height();
  }

  static Line of(List<Rect> glyphs) {
    Line line = new Line(glyphs.get(0));
    glyphs.stream().skip(1).map(Line::new).forEach(line::absorb);
    return line;
  }

  void absorb(Line other) {
    glyphs.addAll(other.glyphs);
    box = box.union(other.box);
    tallest = Math.max(tallest, other.tallest);
  }

  Rect box() {
    return box;
  }

  int tallest() {
    return tallest;
  }

  List<Rect> glyphs() {
    return glyphs;
  }

  /** Returns the characters from left to right: a dot with its stem, a tick with its box. */
  List<Rect> characters() {
    List<Rect> characters = new ArrayList<>();
    for (Rect glyph : glyphs.stream().sorted(Comparator.comparingInt(Rect::x)).toList()) {
      int last = characters.size() - 1;
      if (last >= 0 && glyph.center().x() < characters.get(last).right()) {
        characters.set(last, characters.get(last).union(glyph));
      } else {
        characters.add(glyph);
      }
    }
    return characters;
  }

  /** Returns the first row under the letters that have no descender. */
  int baseline() {
    int[] bottoms =
        glyphs.stream()
            .filter(glyph -> glyph.height() >= 0.45 * tallest)
            .mapToInt(Rect::bottom)
            .sorted()
            .toArray();
    return bottoms[(bottoms.length - 1) / 3];
  }
}
