package dev.deskhand.ocr;

import static dev.deskhand.ocr.Fixtures.draw;
import static dev.deskhand.ocr.Fixtures.lines;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deskhand.DeadlineException;
import dev.deskhand.Rect;
import dev.deskhand.Screenshot;
import dev.deskhand.UnavailableException;
import dev.deskhand.spi.Deadline;
import dev.deskhand.spi.TextLine;
import dev.deskhand.spi.TextRecognizer;
import java.awt.Color;
import java.awt.Font;
import java.time.Duration;
import java.util.Random;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BadImageTest {
  @AutoClose private static final TextRecognizer recognizer = Fixtures.english();

  private static final Screenshot WORD = draw(80, 30, g -> g.drawString("Ready", 5, 20));

  @ParameterizedTest
  @CsvSource({"1, 1", "1, 500", "500, 1", "8, 8", "3840, 2160"})
  void blankImagesHaveNoText(int width, int height) {
    assertThat(lines(recognizer, draw(width, height, g -> {}))).isEmpty();
  }

  @Test
  void anyScribbleGivesLinesThatLieInTheImage() {
    Random random = new Random(20);
    for (int round = 0; round < 300; round++) {
      Screenshot image = scribble(random);
      for (TextLine line : lines(recognizer, image)) {
        assertThat(image.area().intersection(line.bounds())).isEqualTo(line.bounds());
        assertThat(line.text()).isNotBlank();
        assertThat(line.confidence()).isBetween(0.0, 1.0);
        assertThat(line.words())
            .isNotEmpty()
            .allMatch(word -> line.bounds().contains(word.bounds().center()));
      }
    }
  }

  private static Screenshot scribble(Random random) {
    int width = 1 + random.nextInt(120);
    int height = 1 + random.nextInt(60);
    return draw(
        width,
        height,
        g -> {
          for (int shape = random.nextInt(6); shape >= 0; shape--) {
            int x = random.nextInt(width) - 10;
            int y = random.nextInt(height);
            g.setColor(new Color(random.nextInt(1 << 24)));
            g.setFont(new Font("DejaVu Sans", Font.PLAIN, 4 + random.nextInt(30)));
            switch (random.nextInt(5)) {
              case 0 -> g.fillRect(x, y, random.nextInt(80), random.nextInt(40));
              case 1 -> g.drawOval(x, y, random.nextInt(80), random.nextInt(40));
              case 2 -> g.drawLine(x, y, random.nextInt(width), random.nextInt(height));
              default -> g.drawString("a I_j, (Wq) 1".substring(random.nextInt(12)), x, y);
            }
          }
        });
  }

  @Test
  @Timeout(30)
  void noiseEndsAtTheDeadline() {
    int[] noise = new Random(4).ints(3840 * 2160).toArray();
    Screenshot screen = Screenshot.of(new Rect(0, 0, 3840, 2160), noise, false);

    assertThatThrownBy(
            () -> recognizer.recognize(screen, box -> true, Deadline.after(Duration.ofMillis(100))))
        .isInstanceOf(DeadlineException.class)
        .hasMessageContaining("Time ran out");
    assertThat(Fixtures.texts(recognizer, WORD)).containsExactly("Ready");
  }

  @Test
  void anInterruptEndsTheReadAndStaysSet() {
    Thread.currentThread().interrupt();

    assertThatThrownBy(() -> lines(recognizer, WORD)).isInstanceOf(DeadlineException.class);
    assertThat(Thread.interrupted()).isTrue();
  }

  @Test
  void aClosedRecogniserRefuses() {
    TextRecognizer closed = Fixtures.english();
    closed.close();
    closed.close();

    assertThatThrownBy(() -> lines(closed, WORD))
        .isInstanceOf(UnavailableException.class)
        .hasMessageContaining("closed");
  }
}
