package dev.deskhand.testkit.internal;

import dev.deskhand.ActResult;
import dev.deskhand.AuditEvent;
import dev.deskhand.Call;
import dev.deskhand.Rect;
import dev.deskhand.Screenshot;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What the report shows of one call. It holds no state, so a long test keeps no trees alive.
 *
 * @param details the outcome's reason, evidence and diff, and why any screenshot is missing
 */
record Step(
    AuditEvent event,
    String details,
    Optional<Rect> target,
    Optional<Screenshot> before,
    Optional<Screenshot> after) {

  static Step of(Call call) {
    List<String> details = new ArrayList<>();
    call.result().map(ActResult::toString).ifPresent(details::add);
    details.addAll(call.problems());
    return new Step(
        call.event(),
        String.join("\n", details),
        call.target(),
        call.screenshotBefore(),
        call.screenshotAfter());
  }

  long pixels() {
    return Stream.concat(before.stream(), after.stream())
        .mapToLong(shot -> (long) shot.area().width() * shot.area().height())
        .sum();
  }

  Step withoutScreenshots() {
    return new Step(
        event,
        details + "\nIts screenshots were dropped to make room for later ones.",
        target,
        Optional.empty(),
        Optional.empty());
  }
}
