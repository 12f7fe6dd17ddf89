package dev.deskhand.ocr;

import dev.deskhand.Rect;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;

/**
 * One line's ink, from 0 for paper to 255, whatever its colours were.
 *
 * @param ink the line's box and a margin of one pixel
 * @param baseline the first row of {@code ink} under the letters
 * @param ascent the height of a capital
 */
record LineImage(Gray ink, int baseline, int ascent) {
  static final int MARGIN = 1;

  // The height that Tesseract's network takes, and where its training put the text in that.
  private static final int HEIGHT = Integer.getInteger("H", 36);
  private static final int ASCENT = Integer.getInteger("A", 20);
  private static final int BASELINE = Integer.getInteger("B", 26);
  private static final int PADDING = Integer.getInteger("P", 1);

  /** Returns nothing where the background is too busy, or the ink too faint, for text. */
  static Optional<LineImage> of(Line line, InkMap map, int unit) {
    Rect box = line.box();
    Rect area =
        new Rect(
            box.x() - MARGIN, box.y() - MARGIN, box.width() + 2 * MARGIN, box.height() + 2 * MARGIN);
    Rect visible = area.intersection(new Rect(0, 0, map.luma.width, map.luma.height));
    int[] histogram = new int[256];
    for (int y = visible.y(); y < visible.bottom(); y++) {
      for (int x = visible.x(); x < visible.right(); x++) {
        if (map.at(x, y) < InkMap.RULE) {
          // Bold text can outnumber its paper, but not along the margin.
          histogram[map.luma.at(x, y)] += y < box.y() || y >= box.bottom() ? 3 : 1;
        }
      }
    }
    Optional<Shades> shades = Shades.of(histogram);
    if (shades.isEmpty()) {
      return Optional.empty();
    }
    int paper = shades.get().paper();
    int range = shades.get().ink() - paper;
    Gray ink = new Gray(area.width(), area.height());
    for (int y = visible.y(); y < visible.bottom(); y++) {
      for (int x = visible.x(); x < visible.right(); x++) {
        if (map.at(x, y) < InkMap.RULE) {
          ink.set(x - area.x(), y - area.y(), 255 * (map.luma.at(x, y) - paper) / range);
        }
      }
    }
    int baseline = line.baseline();
    return Optional.of(new LineImage(ink, baseline - area.y(), ascent(line, baseline, unit)));
  }

  /** A word such as "one" shows no capital's height; left so, it would be read as "ONE". */
  private static int ascent(Line line, int baseline, int unit) {
    int ascent = Math.max(Glyphs.SHORTEST_TEXT, baseline - line.box().y());
    boolean level =
        line.characters().stream()
            .filter(box -> box.height() >= 0.5 * ascent)
            .allMatch(box -> baseline - box.y() >= 0.87 * ascent);
    return level && ascent < 0.85 * unit ? Math.min(unit, ascent * 4 / 3) : ascent;
  }

  /** Equal for lines that look the same, wherever they are. */
  String fingerprint() {
    try {
      MessageDigest digest = MessageDigest.getInstance("SHA-256");
      digest.update(
          ByteBuffer.allocate(12).putInt(ink.width).putInt(baseline).putInt(ascent).array());
      return HexFormat.of().formatHex(digest.digest(ink.pixels));
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError("Every JVM has SHA-256", e);
    }
  }

  /** Draws it black on white at the network's size, widened by {@code stretch}. */
  Gray render(double stretch) {
    double scale = (double) ASCENT / ascent;
    int width = (int) Math.ceil(ink.width * scale * stretch) + 2 * PADDING;
    Gray across = Resampler.transposed(ink, width, scale * stretch, PADDING);
    Gray image = Resampler.transposed(across, HEIGHT, scale, BASELINE - baseline * scale);
    for (int i = 0; i < image.pixels.length; i++) {
      image.pixels[i] = (byte) ~image.pixels[i];
    }
    return image;
  }

  /**
   * Takes words from the columns of {@link #render} to those of the ink. Tesseract knows about where
   * a word starts, but often not where it ends, so the line is cut at the gaps nearest the starts.
   */
  List<Word> unrender(List<Word> words, double stretch) {
    double scale = stretch * ASCENT / ascent;
    List<Word> placed = new ArrayList<>();
    int left = MARGIN;
    for (int i = 0; i < words.size(); i++) {
      int end = ink.width - MARGIN;
      int next =
          i + 1 == words.size()
              ? end
              : startNear((int) ((words.get(i + 1).left() - PADDING) / scale), left + 1, end - 1);
      int right = Math.max(next, left + 1);
      while (right > left + 1 && isBlank(right - 1)) {
        right--;
      }
      placed.add(new Word(words.get(i).text(), left, right, words.get(i).confidence()));
      left = next;
    }
    return placed;
  }

  /** Returns the column that follows the widest gap within a character's width of a guess. */
  private int startNear(int guess, int first, int last) {
    int best = Math.min(last, Math.max(first, guess));
    int widest = 0;
    int gap = 0;
    for (int x = Math.max(first, guess - 2 * ascent); x <= Math.min(last, guess + ascent); x++) {
      if (isBlank(x)) {
        gap++;
      } else {
        if (gap > widest && x >= guess - ascent / 2) {
          widest = gap;
          best = x;
        }
        gap = 0;
      }
    }
    return best;
  }

  private boolean isBlank(int column) {
    for (int y = 0; y < ink.height; y++) {
      if (ink.at(column, y) > 64) {
        return false;
      }
    }
    return true;
  }
}
