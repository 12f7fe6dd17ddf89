package dev.deskhand.ocr;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deskhand.Screenshot;
import dev.deskhand.UnavailableException;
import dev.deskhand.spi.SessionOptions;
import dev.deskhand.spi.TextRecognizer;
import java.awt.Font;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LanguagesTest {
  /** From Debian's tesseract-ocr-chi-sim. */
  private static final Path CHINESE =
      Path.of("/usr/share/tesseract-ocr/5/tessdata/chi_sim.traineddata");

  @TempDir Path tessdata;

  private TextRecognizer open(String... languages) {
    return new TesseractProvider()
        .open(SessionOptions.builder().tessdata(tessdata).ocrLanguages(List.of(languages)).build());
  }

  @Test
  void readsChineseFromAFolderBesideTheBundledEnglish() throws IOException {
    Files.copy(CHINESE, tessdata.resolve("chi_sim.traineddata"));
    List<String> labels = List.of("保存文件", "取消", "设置已更新，请重新启动。", "Save changes");
    Screenshot dialog =
        Fixtures.draw(
            300,
            150,
            g -> {
              g.setFont(new Font("Noto Sans CJK SC", Font.PLAIN, 15));
              labels.forEach(label -> g.drawString(label, 20, 30 + 30 * labels.indexOf(label)));
            });

    try (TextRecognizer recognizer = open("eng", "chi_sim")) {
      assertThat(Fixtures.texts(recognizer, dialog)).isEqualTo(labels);
    }
  }

  @Test
  void namesAMissingLanguageAndWhereItBelongs() {
    assertThatThrownBy(() -> open("eng", "deu"))
        .isInstanceOf(UnavailableException.class)
        .hasMessage("The OCR language \"deu\" is missing. Put deu.traineddata in %s.", tessdata);
    assertThatThrownBy(
            () ->
                new TesseractProvider()
                    .open(SessionOptions.builder().addOcrLanguages("deu").build()))
        .hasMessageContainingAll("\"deu\"", "SessionBuilder.tessdata");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "../eng", "eng+deu", "~eng"})
  void refusesWhatIsNoName(String name) {
    assertThatThrownBy(() -> open(name))
        .isInstanceOf(UnavailableException.class)
        .hasMessageContaining("is no OCR language");
  }

  @Test
  void refusesAModelThatIsCutShortOrIsNone() throws IOException {
    byte[] whole = Files.readAllBytes(CHINESE);
    Random random = new Random(7);
    for (int round = 0; round < 40; round++) {
      byte[] damaged =
          Arrays.copyOf(whole, round < 10 ? round : random.nextInt(whole.length - 200));
      if (round % 3 == 0) {
        random.nextBytes(damaged);
      }
      Files.write(tessdata.resolve("chi_sim.traineddata"), damaged);

      assertThatThrownBy(() -> open("chi_sim"))
          .isInstanceOf(UnavailableException.class)
          .hasMessageContainingAll("\"chi_sim\"", "damaged");
    }
  }

  @Test
  void namesAModelThatTesseractRejectsThoughAnotherLoads() throws IOException {
    byte[] onePartOfNothing = {1, 0, 0, 0, 12, 0, 0, 0, 0, 0, 0, 0};
    Files.write(tessdata.resolve("empty.traineddata"), onePartOfNothing);

    assertThatThrownBy(() -> open("eng", "empty"))
        .isInstanceOf(UnavailableException.class)
        .hasMessageContaining("cannot load the OCR language empty.");
  }
}
