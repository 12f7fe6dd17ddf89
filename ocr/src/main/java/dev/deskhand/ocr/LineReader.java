package dev.deskhand.ocr;

import dev.deskhand.spi.Deadline;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Reads lines, and remembers the latest by their looks, so that a window costs only what changed.
 */
final class LineReader implements AutoCloseable {
  private final Tesseract tesseract;
  private final Map<String, List<Word>> remembered;

  LineReader(Tesseract tesseract, int mostRemembered) {
    this.tesseract = tesseract;
    remembered =
        Collections.synchronizedMap(
            new LinkedHashMap<>(256, 0.75f, true) {
              @Override
              protected boolean removeEldestEntry(Map.Entry<String, List<Word>> eldest) {
                return size() > mostRemembered;
              }
            });
  }

  /** Returns words with their columns in {@link LineImage#ink()}. */
  List<Word> read(LineImage image, Deadline deadline) {
    String key = image.fingerprint();
    List<Word> words = remembered.get(key);
    if (words == null) {
      words = image.readWith(line -> tesseract.read(line, deadline));
      remembered.put(key, words);
    }
    return words;
  }

  @Override
  public void close() {
    tesseract.close();
    remembered.clear();
  }
}
