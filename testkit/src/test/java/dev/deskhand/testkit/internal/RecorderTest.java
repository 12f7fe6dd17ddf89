package dev.deskhand.testkit.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deskhand.ActResult;
import dev.deskhand.AuditEvent;
import dev.deskhand.Call;
import dev.deskhand.Rect;
import dev.deskhand.Screenshot;
import dev.deskhand.UiState;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class RecorderTest {
  private final Recorder recorder = new Recorder();

  @Test
  void keepsTheLatestStepsAndTheReportSaysSo() throws IOException {
    for (int i = 1; i <= Recorder.MAX_STEPS + 7; i++) {
      recorder.onCall(call("<step " + i + ">", Optional.empty()));
    }

    assertThat(Report.html(new TestName("t"), new AssertionError(), recorder.history(), List.of()))
        .contains("7 earlier steps", "&lt;step 8&gt;", "&lt;step 507&gt;")
        .doesNotContain("step 7&gt;");
  }

  @Test
  void dropsTheOldestScreenshotsFirst() {
    Screenshot shot = Screenshot.of(new Rect(0, 0, 2_000, 2_000), new int[4_000_000], false);
    for (int i = 0; i < 6; i++) {
      recorder.onCall(call("press", Optional.of(shot)));
    }

    assertThat(recorder.history().steps())
        .map(step -> step.before().isPresent())
        .containsExactly(false, false, true, true, true, true);
  }

  private static Call call(String action, Optional<Screenshot> shot) {
    AuditEvent event =
        AuditEvent.builder()
            .time(Instant.EPOCH)
            .duration(Duration.ZERO)
            .app("app")
            .action(action)
            .isControl(true)
            .decision(AuditEvent.Decision.ALLOWED)
            .build();
    Optional<Screenshot> none = Optional.empty();
    return new FakeCall(
        event, Optional.empty(), Optional.empty(), Optional.empty(), shot, none, List.of());
  }

  private record FakeCall(
      AuditEvent event,
      Optional<ActResult> result,
      Optional<UiState> state,
      Optional<Rect> target,
      Optional<Screenshot> screenshotBefore,
      Optional<Screenshot> screenshotAfter,
      List<String> problems)
      implements Call {}
}
