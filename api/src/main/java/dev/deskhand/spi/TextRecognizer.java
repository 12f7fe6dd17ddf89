package dev.deskhand.spi;

import dev.deskhand.DeadlineException;
import dev.deskhand.Rect;
import dev.deskhand.Screenshot;
import java.util.List;
import java.util.function.Predicate;

/** Pixels in, lines of text out. Called from many threads. */
public interface TextRecognizer extends AutoCloseable {
  /**
   * Finds the lines of an image, and reads those whose box is {@code wanted}. Boxes are in the
   * coordinates of {@link Screenshot#area()}.
   *
   * @return the lines in reading order
   * @throws DeadlineException if time runs out
   */
  List<TextLine> recognize(Screenshot image, Predicate<Rect> wanted, Deadline deadline);

  @Override
  void close();
}
