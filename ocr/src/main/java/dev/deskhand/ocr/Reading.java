package dev.deskhand.ocr;

import dev.deskhand.Rect;
import dev.deskhand.spi.TextLine;
import java.util.List;

/**
 * What a line says.
 *
 * @param box where it is in the image
 * @param words at least one, with their columns in the image
 */
record Reading(Rect box, List<Word> words) {
  double confidence() {
    return Word.confidence(words);
  }

  String text() {
    StringBuilder text = new StringBuilder();
    for (Word word : words) {
      boolean spaced =
          !text.isEmpty()
              && !(isUnspaced(text.codePointBefore(text.length()))
                  && isUnspaced(word.text().codePointAt(0)));
      text.append(spaced ? " " : "").append(word.text());
    }
    return text.toString();
  }

  /** Tesseract parts words in scripts that are written without spaces too. */
  private static boolean isUnspaced(int character) {
    boolean punctuationOrKana = character >= 0x3000 && character <= 0x30FF;
    boolean fullWidth = character >= 0xFF00 && character <= 0xFFEF;
    return punctuationOrKana || fullWidth || Character.isIdeographic(character);
  }

  /** Moves it to the screen, where the image covers {@code area}. */
  TextLine toTextLine(Rect area) {
    TextLine.Builder line = TextLine.builder();
    for (Word word : words) {
      Rect bounds = new Rect(word.left(), box.y(), word.right() - word.left(), box.height());
      line.addWords(new TextLine.Word(word.text(), onScreen(bounds, area)));
    }
    return line.text(text()).bounds(onScreen(box, area)).confidence(confidence()).build();
  }

  static Rect onScreen(Rect box, Rect area) {
    return new Rect(area.x() + box.x(), area.y() + box.y(), box.width(), box.height());
  }
}
