package dev.deskhand.ocr;

import dev.deskhand.Rect;

/** Tells text from the icons, arrows and scraps of border that Tesseract also finds letters in. */
final class Plausibility {
  private Plausibility() {}

  /** Spares Tesseract the shapes that no text has. */
  static boolean isWorthReading(Line line, int unit) {
    Rect box = line.box();
    if (box.width() > LineFinder.LONGEST * box.height()) {
      return false;
    }
    if (line.glyphs().size() > 1) {
      return true;
    }
    boolean bar = box.height() > 6 * box.width() && box.height() > 1.3 * unit;
    boolean arrow = box.height() < 0.8 * unit && box.width() > 1.4 * box.height();
    return !bar && !arrow && box.height() >= 0.6 * unit;
  }

  /** The less there is to go by, the surer Tesseract has to be. */
  static boolean isText(Reading reading, int unit) {
    String text = reading.text();
    long letters = text.codePoints().filter(Character::isLetterOrDigit).count();
    Rect box = reading.box();
    double confidence = reading.confidence();
    if (letters == 0) {
      return text.length() == 1 && "+=%#&?$".contains(text) && confidence >= 0.85;
    }
    if (letters == 1 && text.length() == 1 && looksLikeAnIcon(text.charAt(0), box, unit)) {
      return false;
    }
    // Icons are taller than the text around them, and each is about square.
    boolean iconSized = box.height() >= 1.4 * unit && box.width() >= 0.45 * letters * box.height();
    if (letters <= 3 && iconSized) {
      return confidence >= 0.85;
    }
    return confidence >= (letters <= 2 ? 0.6 : 0.4);
  }

  /** A cross, a ring or an arrow is as wide as it is high, which the letters x, o and v are not. */
  private static boolean looksLikeAnIcon(char letter, Rect box, int unit) {
    boolean square = box.width() >= 0.88 * box.height();
    return square
        && ("xovac".indexOf(letter) >= 0
            || ("XOQVC0".indexOf(letter) >= 0 && box.height() > 1.2 * unit));
  }
}
