package dev.deskhand.ocr;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.deskhand.Rect;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Reads xterm's default font by matching cells pixel for pixel. Its letters are five pixels wide,
 * and Tesseract confuses {@code .} with {@code ,} and {@code :} with {@code t} in them.
 */
final class FixedFont {
  private static final int WIDTH = 6;
  private static final int HEIGHT = 13;
  private static final int BASELINE = 11;
  private static final char UNKNOWN = 0;
  private static final Map<ByteBuffer, Character> SHAPES = loadShapes();

  private final Gray luma;
  private final int top;

  private FixedFont(Gray luma, int top) {
    this.luma = luma;
    this.top = top;
  }

  /**
   * Returns nothing unless the line is in this font. The reading runs on to a double space at
   * either end, so it may cover lines that were found separately.
   */
  static Optional<Reading> read(Line line, Gray luma) {
    Rect box = line.box();
    if (box.height() > HEIGHT) {
      return Optional.empty();
    }
    int usualTop = line.baseline() - BASELINE;
    // Brackets and descenders end one and two rows under the baseline.
    for (int top = usualTop; top >= usualTop - 2; top--) {
      FixedFont row = new FixedFont(luma, top);
      for (int left = box.x(); left > box.x() - WIDTH; left--) {
        if (row.covers(left, box.right())) {
          return row.readAround(left);
        }
      }
    }
    return Optional.empty();
  }

  /** The last of several cells may be unknown: it is where the hollow cursor stands. */
  private boolean covers(int left, int right) {
    if (!Character.isLetterOrDigit(at(left)) && right - left <= 2 * WIDTH && at(left) != '$') {
      return false;
    }
    for (int x = left; x < right; x += WIDTH) {
      char found = at(x);
      if (x == left ? found <= ' ' : found == UNKNOWN && x + WIDTH < right) {
        return false;
      }
    }
    return true;
  }

  private Optional<Reading> readAround(int cell) {
    int first = end(cell, -WIDTH);
    int last = end(cell, WIDTH);
    List<Word> words = new ArrayList<>();
    StringBuilder word = new StringBuilder();
    for (int x = first; x <= last + WIDTH; x += WIDTH) {
      if (x <= last && at(x) != ' ') {
        word.append(at(x));
      } else {
        words.add(new Word(word.toString(), x - word.length() * WIDTH, x, 1));
        word.setLength(0);
      }
    }
    return Optional.of(new Reading(new Rect(first, top, last + WIDTH - first, HEIGHT), words));
  }

  /** Returns the furthest cell that is reached over single spaces. */
  private int end(int cell, int step) {
    int x = cell;
    while (at(x + step) > ' ' || (at(x + step) == ' ' && at(x + 2 * step) > ' ')) {
      x += step;
    }
    return x;
  }

  /** Any two colours make a cell, and its top right pixel is always background. */
  private char at(int left) {
    if (left < 0 || top < 0 || left + WIDTH > luma.width || top + HEIGHT > luma.height) {
      return UNKNOWN;
    }
    int paper = luma.at(left + WIDTH - 1, top);
    int ink = paper;
    byte[] rows = new byte[HEIGHT];
    for (int y = 0; y < HEIGHT; y++) {
      for (int x = 0; x < WIDTH; x++) {
        int shade = luma.at(left + x, top + y);
        if (shade != paper) {
          if (ink != paper && shade != ink) {
            return UNKNOWN;
          }
          ink = shade;
          rows[y] |= (byte) (1 << (WIDTH - 1 - x));
        }
      }
    }
    return ink == paper ? ' ' : SHAPES.getOrDefault(ByteBuffer.wrap(rows), UNKNOWN);
  }

  /** How xterm makes bold where the bold font is not installed. */
  private static byte[] overstruck(byte[] shape) {
    byte[] bold = new byte[HEIGHT];
    for (int y = 0; y < HEIGHT; y++) {
      bold[y] = (byte) (shape[y] | shape[y] >> 1);
    }
    return bold;
  }

  private static Map<ByteBuffer, Character> loadShapes() {
    try (InputStream in = requireNonNull(FixedFont.class.getResourceAsStream("fixed-6x13.txt"))) {
      Map<ByteBuffer, Character> shapes = new HashMap<>();
      for (String row : new String(in.readAllBytes(), UTF_8).lines().toList()) {
        String[] fields = row.split("\t", -1);
        for (int i = 1; i < fields.length; i++) {
          byte[] shape = HexFormat.of().parseHex(fields[i]);
          shapes.putIfAbsent(ByteBuffer.wrap(shape), row.charAt(0));
          shapes.putIfAbsent(ByteBuffer.wrap(overstruck(shape)), row.charAt(0));
        }
      }
      return Map.copyOf(shapes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
