package dev.deskhand.samples.canvas;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deskhand.ActResult;
import dev.deskhand.Desktop;
import dev.deskhand.Outcome;
import dev.deskhand.Session;
import dev.deskhand.Source;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class PressDrawnButtonTest {
  @Test
  void theDrawnButtonAnswers() {
    try (Session session =
        Desktop.configure().privateDesktop().waitTimeout(Duration.ofSeconds(30)).open()) {
      ActResult result = PressDrawnButton.launchTheRocket(session);

      assertThat(result.outcome()).isEqualTo(Outcome.WORKED);
      assertThat(result.then().search("Rocket is away").one().source()).isEqualTo(Source.OCR);
    }
  }
}
