package dev.deskhand.core.internal.session;

import dev.deskhand.Action;
import dev.deskhand.Delivery;
import dev.deskhand.Outcome;
import dev.deskhand.RootKind;
import dev.deskhand.Source;
import dev.deskhand.StaleStateException;
import dev.deskhand.State;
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
  /** Longer than a step of any desktop toolkit's animation. */
  private static final Duration AT_REST = Duration.ofMillis(50);

  /** A page moves things with every frame. */
  private static final Duration AT_REST_IN_PAGE = Duration.ofMillis(17);

  private final LazyLocator locator;
  private final Operation operation;
  private final List<Action> actions;
  private final Pipeline pipeline;
  private final Locating locating;
  private @Nullable Result refused;

  LocatorAction(LazyLocator locator, Operation operation, List<Action> actions) {
    this.locator = locator;
    this.operation = operation;
    this.actions = actions;
    pipeline = new Pipeline(locator.services(), operation, true);
    locating = locator.start(operation, locator.timeout());
  }

  Result run() {
    return locating
        .until(
            look ->
                look.filter(Locating.Look::isSingle)
                    .filter(this::isReady)
                    .flatMap(this::attempt)
                    .filter(this::isFinal))
        .or(() -> locating.last().filter(Locating.Look::isSingle).flatMap(this::lastWord))
        .orElseThrow(locating::notOne)
        .requireDelivered();
  }

  /** An element that never got ready is offered all the same, for a result that says why not. */
  private Optional<Result> lastWord(Locating.Look look) {
    if (refused != null) {
      return Optional.of(refused);
    }
    return isMoving(look) ? Optional.empty() : attempt(look);
  }

  private boolean isReady(Locating.Look look) {
    refused = null;
    Item item = look.matches().get(0);
    Optional<String> obstacle =
        look.listing()
            .blocker(look.state().root())
            .map(dialog -> " is behind " + dialog)
            .or(() -> Optional.of(" is disabled").filter(any -> !item.is(State.ENABLED)))
            .or(() -> Optional.of(" is moving").filter(any -> isMoving(look)));
    obstacle.ifPresent(what -> locating.saw(Lines.roleAndName(item) + what));
    return obstacle.isEmpty();
  }

  private boolean isMoving(Locating.Look look) {
    Item item = look.matches().get(0);
    Observation state = look.state();
    // The pipeline compares the pixels of recognised text, which covers moving.
    if (item.source() == Source.OCR) {
      return false;
    }
    Duration rest = state.root().kind() == RootKind.BROWSER_PAGE ? AT_REST_IN_PAGE : AT_REST;
    Blocking.pause(operation.deadline().atMost(rest.minus(state.age())));
    return Observer.reread(operation, state.root(), item.node())
        .filter(now -> !now.bounds().equals(item.bounds()))
        .isPresent();
  }

  private Optional<Result> attempt(Locating.Look look) {
    Item item = look.matches().get(0);
    Observation state = look.state();
    try {
      return Optional.of(
          pipeline.run(
              state, Step.aimedAt(state.tree(), item, locator.selector().query(), actions)));
    } catch (StaleStateException changed) {
      // The pipeline throws only while nothing has been sent.
      locating.saw(Lines.of(item) + " changed before it could be used");
      return Optional.empty();
    }
  }

  private boolean isFinal(Result result) {
    boolean notReady = result.outcome() == Outcome.DIDNT && result.delivery() == Delivery.NOT_SENT;
    if (notReady) {
      locating.saw(result.reason());
      refused = result;
    }
    return !notReady;
  }
}
