package dev.deskhand.ocr;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deskhand.spi.TextRecognizer;
import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class QualityTest {
  @ParameterizedTest
  @CsvSource({"windows, 12", "drawn, 8"})
  void readsNearlyEveryLabelAndLittleElse(String folder, int count) {
    var windows = LabelledWindow.allIn(Path.of("src/test/resources", folder));
    Score score = new Score();
    try (TextRecognizer recognizer = Fixtures.english()) {
      windows.forEach(window -> score.add(window, Fixtures.words(recognizer, window.image())));
    }

    assertThat(windows).hasSize(count);
    assertThat(score.recall())
        .as("%s; missed %s", score, score.missed)
        .isGreaterThanOrEqualTo(0.96);
    assertThat(score.junk()).as("%s; stray %s", score, score.stray).isLessThanOrEqualTo(0.08);
  }
}
