package dev.deskhand.ocr;

import dev.deskhand.DeadlineException;
import dev.deskhand.Rect;
import dev.deskhand.Screenshot;
import dev.deskhand.spi.Deadline;
import dev.deskhand.spi.TextLine;
import dev.deskhand.spi.TextRecognizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Finds the lines of an image, and reads those that are wanted. */
final class Recognizer implements TextRecognizer {
  private final LineReader reader;

  Recognizer(LineReader reader) {
    this.reader = reader;
  }

  @Override
  public List<TextLine> recognize(Screenshot image, Predicate<Rect> wanted, Deadline deadline) {
    check(deadline);
    InkMap ink = new InkMap(Gray.lumaOf(image));
    Glyphs glyphs = new Glyphs(ink);
    check(deadline);
    List<TextLine> found = new ArrayList<>();
    for (Line line : LineFinder.find(ink, glyphs)) {
      check(deadline);
      Rect box = line.box();
      Rect bounds =
          new Rect(
              image.area().x() + box.x(), image.area().y() + box.y(), box.width(), box.height());
      if (wanted.test(bounds)) {
        LineImage.of(line, ink, glyphs.unit())
            .map(lineImage -> reader.read(lineImage, deadline))
            .flatMap(words -> textLine(words, bounds))
            .ifPresent(found::add);
      }
    }
    return inReadingOrder(found);
  }

  private static Optional<TextLine> textLine(List<Word> words, Rect bounds) {
    if (words.isEmpty()) {
      return Optional.empty();
    }
    TextLine.Builder line = TextLine.builder();
    StringBuilder text = new StringBuilder();
    for (Word word : words) {
      int x = bounds.x() + word.left() - LineImage.MARGIN;
      Rect box = new Rect(x, bounds.y(), word.right() - word.left(), bounds.height());
      line.addWords(new TextLine.Word(word.text(), box));
      text.append(text.isEmpty() ? "" : " ").append(word.text());
    }
    double confidence = words.stream().mapToDouble(Word::confidence).average().orElse(0);
    return Optional.of(line.text(text.toString()).bounds(bounds).confidence(confidence).build());
  }

  /** Row by row, where a row is the lines that the middle of its topmost one passes through. */
  private static List<TextLine> inReadingOrder(List<TextLine> lines) {
    lines.sort(Comparator.comparingInt(line -> line.bounds().y()));
    for (int start = 0, end = 0; start < lines.size(); start = end) {
      int middle = lines.get(start).bounds().center().y();
      while (end < lines.size() && lines.get(end).bounds().y() <= middle) {
        end++;
      }
      lines.subList(start, end).sort(Comparator.comparingInt(line -> line.bounds().x()));
    }
    return List.copyOf(lines);
  }

  private static void check(Deadline deadline) {
    if (Thread.currentThread().isInterrupted()) {
      throw new DeadlineException("Interrupted while recognising text.");
    }
    if (deadline.expired()) {
      throw new DeadlineException("Time ran out while recognising text.");
    }
  }

  @Override
  public void close() {
    reader.close();
  }
}
