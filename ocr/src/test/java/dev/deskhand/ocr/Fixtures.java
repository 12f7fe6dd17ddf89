package dev.deskhand.ocr;

import dev.deskhand.Rect;
import dev.deskhand.Screenshot;
import dev.deskhand.spi.Deadline;
import dev.deskhand.spi.SessionOptions;
import dev.deskhand.spi.TextLine;
import dev.deskhand.spi.TextRecognizer;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;

/** What the tests and the benchmark share. */
final class Fixtures {
  private Fixtures() {}

  static TextRecognizer english() {
    return new TesseractProvider().open(SessionOptions.builder().build());
  }

  static Deadline ample() {
    return Deadline.after(Duration.ofMinutes(2));
  }

  static List<TextLine> lines(TextRecognizer recognizer, Screenshot image) {
    return recognizer.recognize(image, box -> true, ample());
  }

  static List<String> texts(TextRecognizer recognizer, Screenshot image) {
    return lines(recognizer, image).stream().map(TextLine::text).toList();
  }

  static List<TextLine.Word> words(TextRecognizer recognizer, Screenshot image) {
    return lines(recognizer, image).stream().flatMap(line -> line.words().stream()).toList();
  }

  /** Draws in black DejaVu Sans on white, unless the painter chooses otherwise. */
  static Screenshot draw(int width, int height, Consumer<Graphics2D> painter) {
    BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    Graphics2D g = image.createGraphics();
    g.fillRect(0, 0, width, height);
    g.setRenderingHint(
        RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
    g.setColor(Color.BLACK);
    g.setFont(new Font("DejaVu Sans", Font.PLAIN, 14));
    painter.accept(g);
    g.dispose();
    return LabelledWindow.screenshot(image);
  }

  /** Returns the image with the left and right halves of a box exchanged. */
  static Screenshot withHalvesSwapped(Screenshot image, Rect box) {
    int[] before = image.pixels();
    int[] after = image.pixels();
    for (int y = box.y(); y < box.bottom(); y++) {
      int row = y * image.area().width() + box.x();
      for (int x = 0; x < box.width(); x++) {
        after[row + x] = before[row + (x + box.width() / 2) % box.width()];
      }
    }
    return Screenshot.of(image.area(), after, false);
  }
}
