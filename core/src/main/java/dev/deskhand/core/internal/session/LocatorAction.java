package dev.deskhand.core.internal.session;

import dev.deskhand.Action;
import dev.deskhand.Delivery;
import dev.deskhand.Outcome;
import dev.deskhand.Source;
import dev.deskhand.StaleStateException;
import dev.deskhand.core.internal.act.Pipeline;
import dev.deskhand.core.internal.act.Result;
import dev.deskhand.core.internal.act.Step;
import dev.deskhand.core.internal.desk.Blocking;
import dev.deskhand.core.internal.guard.Operation;
import dev.deskhand.core.internal.observe.Observation;
import dev.deskhand.core.internal.observe.Observer;
import dev.deskhand.core.internal.tree.Item;
import dev.deskhand.core.internal.tree.Lines;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Waits until a locator's element is ready, and acts on it. Only what was not sent is tried again.
 */
final class LocatorAction {
  /** Longer than a frame of any animation. */
  private static final Duration AT_REST = Duration.ofMillis(50);

  private final LazyLocator locator;
  private final Operation operation;
  private final List<Action> actions;
  private final Pipeline pipeline;
  private final Locating locating;
  private @Nullable Result notSent;

  LocatorAction(LazyLocator locator, Operation operation, List<Action> actions) {
    this.locator = locator;
    this.operation = operation;
    this.actions = actions;
    pipeline = new Pipeline(locator.services(), operation, true);
    locating = locator.start(operation, locator.timeout());
  }

  Result run() {
    Optional<Result> result =
        locating.until(
            look -> {
              notSent = null;
              return look.filter(seen -> seen.matches().size() == 1).flatMap(this::attempt);
            });
    return result
        .or(() -> Optional.ofNullable(notSent))
        .orElseThrow(locating::notOne)
        .requireDelivered();
  }

  private Optional<Result> attempt(Locating.Look look) {
    Item item = look.matches().get(0);
    Observation state = look.state();
    if (isMoving(state, item)) {
      locating.saw(Lines.of(item) + " is moving");
      return Optional.empty();
    }
    try {
      Result result =
          pipeline.run(
              state, Step.aimedAt(state.tree(), item, locator.selector().query(), actions));
      if (result.outcome() != Outcome.DIDNT || result.delivery() != Delivery.NOT_SENT) {
        return Optional.of(result);
      }
      notSent = result;
      locating.saw(result.reason());
    } catch (StaleStateException changed) {
      // The pipeline throws only while nothing has been sent.
      locating.saw(Lines.of(item) + " changed before it could be used");
    }
    return Optional.empty();
  }

  private boolean isMoving(Observation state, Item item) {
    // The pipeline compares the pixels of recognised text, which covers moving.
    if (item.source() == Source.OCR) {
      return false;
    }
    Blocking.pause(operation.deadline().atMost(AT_REST));
    return Observer.reread(operation, state.root(), item.node())
        .filter(now -> !now.bounds().equals(item.bounds()))
        .isPresent();
  }
}
