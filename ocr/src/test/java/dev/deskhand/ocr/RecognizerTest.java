package dev.deskhand.ocr;

import static dev.deskhand.ocr.Fixtures.ample;
import static dev.deskhand.ocr.Fixtures.draw;
import static dev.deskhand.ocr.Fixtures.lines;
import static dev.deskhand.ocr.Fixtures.texts;
import static org.assertj.core.api.Assertions.assertThat;

import dev.deskhand.Point;
import dev.deskhand.Rect;
import dev.deskhand.Screenshot;
import dev.deskhand.spi.TextLine;
import dev.deskhand.spi.TextRecognizer;
import java.awt.Color;
import java.awt.Font;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RecognizerTest {
  @AutoClose private static final TextRecognizer recognizer = Fixtures.english();

  private static final Screenshot FORM =
      draw(
          400,
          80,
          g -> {
            g.drawString("Cancel", 300, 59);
            g.drawString("Keep these changes", 20, 60);
            g.drawString("Settings", 150, 20);
          });

  @Test
  void givesLinesInReadingOrder() {
    assertThat(texts(recognizer, FORM)).containsExactly("Settings", "Keep these changes", "Cancel");
  }

  @Test
  void placesLinesAndWordsOnTheScreen() {
    Screenshot moved = Screenshot.of(new Rect(-500, 1000, 400, 80), FORM.pixels(), false);

    TextLine line = lines(recognizer, moved).get(1);

    assertThat(line.confidence()).isBetween(0.8, 1.0);
    assertThat(line.words())
        .extracting(TextLine.Word::text)
        .containsExactly("Keep", "these", "changes");
    for (int i = 0; i < 3; i++) {
      Rect word = line.words().get(i).bounds();
      assertThat(word.contains(new Point(-500 + 38 + 45 * i, 1055))).as("%s", word).isTrue();
      assertThat(line.bounds().intersection(word)).isEqualTo(word);
    }
  }

  @Test
  void readsOnlyWhatIsWanted() {
    assertThat(recognizer.recognize(FORM, box -> box.x() > 250, ample()))
        .extracting(TextLine::text)
        .containsExactly("Cancel");
  }

  @Test
  void leavesOutBordersCheckBoxesAndTheCaret() {
    Screenshot controls =
        draw(
            520,
            60,
            g -> {
              g.drawRect(10, 18, 14, 14);
              g.drawString("Remember", 31, 30);
              g.drawRoundRect(130, 10, 90, 30, 30, 30);
              g.drawString("Send", 158, 30);
              g.drawRect(240, 13, 100, 24);
              g.drawString("Typed", 246, 30);
              g.drawLine(291, 16, 291, 34);
              g.setColor(new Color(40, 110, 220));
              g.fillRoundRect(360, 4, 60, 44, 20, 20);
              g.setColor(Color.WHITE);
              g.drawString("Go", 380, 30);
            });

    assertThat(texts(recognizer, controls)).containsExactly("Remember", "Send", "Typed", "Go");
  }

  @Test
  void partsTheCellsOfATightGrid() {
    Screenshot grid =
        draw(
            200,
            60,
            g -> {
              g.drawRect(10, 10, 160, 40);
              g.drawLine(10, 30, 170, 30);
              g.drawLine(80, 10, 80, 50);
              g.drawString("3.75", 46, 25);
              g.drawString("North", 83, 25);
            });

    assertThat(texts(recognizer, grid)).containsExactly("3.75", "North");
  }

  @Test
  void readsKeysOfOneDigit() {
    Screenshot keys =
        draw(
            420,
            40,
            g -> IntStream.range(0, 10).forEach(i -> g.drawString("" + i, 20 + 40 * i, 25)));

    assertThat(String.join(" ", texts(recognizer, keys))).isEqualTo("0 1 2 3 4 5 6 7 8 9");
  }

  @ParameterizedTest
  @ValueSource(ints = {10, 28, 48, 160})
  void readsAnySizeBesideOrdinaryText(int size) {
    Screenshot page =
        draw(
            9 * size + 300,
            2 * size + 60,
            g -> {
              g.drawString("Ordinary text beside a heading", 10, 20);
              g.setFont(new Font("DejaVu Sans", Font.BOLD, size));
              g.drawString("A new Report", 10, 40 + size);
            });

    assertThat(texts(recognizer, page))
        .containsExactly("Ordinary text beside a heading", "A new Report");
  }

  @Test
  void readsXtermsFontExactly() {
    LabelledWindow xterm = LabelledWindow.load(Path.of("src/test/resources/windows"), "xterm-dark");

    assertThat(texts(recognizer, xterm.image()))
        .isEqualTo(xterm.labels().stream().map(LabelledWindow.Label::text).toList());
  }

  @Test
  void findsSmallTextInTheCornersOfA4kScreen() {
    Screenshot screen =
        draw(
            3840,
            2160,
            g -> {
              g.drawString("North west", 0, 11);
              g.drawString("South east", 3764, 2159);
            });

    assertThat(texts(recognizer, screen)).containsExactly("North west", "South east");
  }

  @Test
  void servesManyThreads() {
    List<String> numbers = IntStream.range(4200, 4224).mapToObj(n -> "Order " + n).toList();

    assertThat(
            numbers.parallelStream()
                .flatMap(
                    n -> texts(recognizer, draw(120, 30, g -> g.drawString(n, 5, 20))).stream()))
        .isEqualTo(numbers);
  }
}
