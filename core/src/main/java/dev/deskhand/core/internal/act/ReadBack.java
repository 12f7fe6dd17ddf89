package dev.deskhand.core.internal.act;

import dev.deskhand.State;
import dev.deskhand.spi.Node;
import java.time.Duration;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * How to tell from the target itself whether a step had its effect.
 *
 * @param look gives WORKED, UNKNOWN if it cannot tell, or DIDNT, which may still change
 * @param patience how long DIDNT may take to change
 * @param hold how long WORKED has to last, since an app can take a change back
 */
record ReadBack(Supplier<Verdict> look, Duration patience, Duration hold) {
  private static final Duration USUAL_HOLD = Duration.ofMillis(30);

  /** For a step whose effect the target does not show. */
  static ReadBack none() {
    return settled(
        Verdict.unknown(
            "It was sent, but nothing proves its effect. Add an expectation to find out."));
  }

  /** For a step whose outcome is known without another look. */
  static ReadBack settled(Verdict verdict) {
    return new ReadBack(() -> verdict, Duration.ZERO, Duration.ZERO);
  }

  /** For an effect that shows in the target's node. */
  static ReadBack of(Scene scene, Target target, Function<Node, Verdict> test) {
    return new ReadBack(
        () ->
            scene
                .reread(target)
                .map(test)
                .orElseGet(
                    () -> Verdict.unknown(target + " went away before it could be read back.")),
        Scene.PATIENCE,
        USUAL_HOLD);
  }

  /** For an effect that shows in the target's states, described as {@code goal}. */
  static ReadBack ofStates(Scene scene, Target target, String goal, Predicate<Set<State>> reached) {
    return of(
        scene,
        target,
        node ->
            reached.test(node.states())
                ? Verdict.worked(target + " is " + goal + ".")
                : Verdict.didnt(target + " is not " + goal + "."));
  }

  ReadBack withPatience(Duration longer) {
    return new ReadBack(look, longer, hold);
  }

  ReadBack withHold(Duration longer) {
    return new ReadBack(look, patience, longer);
  }
}
