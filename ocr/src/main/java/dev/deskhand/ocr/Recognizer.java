package dev.deskhand.ocr;

import dev.deskhand.InvalidRequestException;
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
  /** Two 8K screens. */
  private static final int MOST_PIXELS = 2 * 7680 * 4320;

  private static final Comparator<Line> TALLEST_FIRST =
      Comparator.comparingInt(line -> -line.box().height());

  private final LineReader reader;

  Recognizer(LineReader reader) {
    this.reader = reader;
  }

  @Override
  public List<TextLine> recognize(Screenshot image, Predicate<Rect> wanted, Deadline deadline) {
    Rect area = image.area();
    if ((long) area.width() * area.height() > MOST_PIXELS) {
      throw new InvalidRequestException(
          "OCR reads at most " + MOST_PIXELS + " pixels at once, and the image is " + area + ".");
    }
    InkMap ink = new InkMap(Gray.lumaOf(image), deadline);
    Glyphs glyphs = new Glyphs(ink, deadline);
    List<Line> lines = LineFinder.find(ink, glyphs, deadline);
    Claims claims = new Claims(area.height());
    List<TextLine> found = new ArrayList<>();
    for (Reading reading : FixedFont.read(lines, ink.luma, deadline)) {
      claims.add(reading);
      if (wanted.test(Reading.onScreen(reading.box(), area))) {
        found.add(reading.toTextLine(area));
      }
    }
    // The tallest go first, to claim the holes of their letters before those pass for text.
    for (Line line : lines.stream().sorted(TALLEST_FIRST).toList()) {
      Deadlines.check(deadline);
      if (!claims.cover(line.box()) && wanted.test(Reading.onScreen(line.box(), area))) {
        Optional<Reading> reading = read(line, ink, glyphs.unit(), deadline);
        reading.ifPresent(claims::add);
        reading.ifPresent(text -> found.add(text.toTextLine(area)));
      }
    }
    return inReadingOrder(found);
  }

  private Optional<Reading> read(Line line, InkMap ink, int unit, Deadline deadline) {
    if (!Plausibility.isWorthReading(line, unit)) {
      return Optional.empty();
    }
    int left = line.box().x() - LineImage.MARGIN;
    return LineImage.of(line, ink, unit)
        .map(image -> reader.read(image, deadline))
        .filter(words -> !words.isEmpty())
        .map(words -> new Reading(line.box(), words.stream().map(w -> w.shifted(left)).toList()))
        .filter(reading -> Plausibility.isText(reading, unit));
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

  @Override
  public void close() {
    reader.close();
  }
}
