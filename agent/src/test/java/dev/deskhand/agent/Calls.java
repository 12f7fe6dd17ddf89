package dev.deskhand.agent;

import dev.deskhand.ActResult;
import dev.deskhand.AuditEvent;
import dev.deskhand.Call;
import dev.deskhand.Delivery;
import dev.deskhand.Outcome;
import dev.deskhand.Rect;
import dev.deskhand.Risk;
import dev.deskhand.Screenshot;
import dev.deskhand.UiState;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/** Finished calls, as a session would report them. */
final class Calls {
  /** Noise, so that its PNG takes about 3 KB. */
  static final Screenshot SCREEN =
      Screenshot.of(new Rect(0, 0, 32, 32), new Random(1).ints(32 * 32).toArray(), false);

  private Calls() {}

  static AuditEvent.Builder press(Instant time) {
    return AuditEvent.builder()
        .time(time)
        .duration(Duration.ofMillis(120))
        .app("mail")
        .action("press")
        .isControl(true)
        .decision(AuditEvent.Decision.ALLOWED)
        .outcome(Outcome.WORKED)
        .delivery(Delivery.SENT);
  }

  /** Returns the event that the version 1 samples hold. */
  static AuditEvent sample() {
    return press(Instant.parse("2026-03-01T09:30:00.250Z"))
        .element("button \"Delete\"")
        .risk(Risk.DELETE)
        .decision(AuditEvent.Decision.APPROVED)
        .build();
  }

  static Call of(AuditEvent.Builder event) {
    return new Finished(event.build(), Optional.of(SCREEN), Optional.of(SCREEN), List.of());
  }

  record Finished(
      AuditEvent event,
      Optional<Screenshot> screenshotBefore,
      Optional<Screenshot> screenshotAfter,
      List<String> problems)
      implements Call {
    @Override
    public Optional<ActResult> result() {
      return Optional.empty();
    }

    @Override
    public Optional<UiState> state() {
      return Optional.empty();
    }

    @Override
    public Optional<Rect> target() {
      return Optional.empty();
    }
  }
}
