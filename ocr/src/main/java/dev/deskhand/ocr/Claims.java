package dev.deskhand.ocr;

import dev.deskhand.Rect;
import java.util.BitSet;
import java.util.stream.Stream;

/** The pixels that sure readings cover, so that none is read twice. */
final class Claims {
  private static final double SURE = 0.8;

  private final BitSet[] rows;

  Claims(int height) {
    rows = Stream.generate(BitSet::new).limit(height).toArray(BitSet[]::new);
  }

  void add(Reading reading) {
    Rect box = reading.box();
    for (int y = box.y(); y < box.bottom() && reading.confidence() >= SURE; y++) {
      rows[y].set(box.x(), box.right());
    }
  }

  /** Returns whether most of the box's middle row is claimed. */
  boolean cover(Rect box) {
    return 2 * rows[box.center().y()].get(box.x(), box.right()).cardinality() > box.width();
  }
}
