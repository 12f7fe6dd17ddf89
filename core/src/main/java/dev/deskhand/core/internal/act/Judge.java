package dev.deskhand.core.internal.act;

import dev.deskhand.Condition;
import dev.deskhand.Outcome;
import dev.deskhand.RootKind;
import dev.deskhand.core.internal.desk.Blocking;
import dev.deskhand.core.internal.desk.ChildProcess;
import dev.deskhand.core.internal.desk.ListedRoot;
import dev.deskhand.core.internal.desk.Listing;
import dev.deskhand.core.internal.observe.Lookout;
import dev.deskhand.core.internal.observe.Observation;
import dev.deskhand.core.internal.observe.Wait;
import dev.deskhand.internal.Specs;
import java.time.Duration;
import java.util.Optional;

/**
 * Decides the outcome of one step. It is made before the step is sent, to know what held already.
 */
final class Judge {
  private static final Duration TO_EXIT = Duration.ofMillis(300);

  private final Scene scene;
  private final Optional<Condition> expectation;
  private final Optional<Lookout> lookout;
  private final boolean heldBefore;
  private Optional<Observation> successor = Optional.empty();

  Judge(Scene scene, Step step) {
    this.scene = scene;
    expectation = step.spec().expectation();
    lookout =
        expectation.map(
            condition -> new Lookout(scene.services, scene.operation, scene.origin, condition));
    boolean originIsNow =
        scene.courier.sentCount() == 0 && scene.origin.isFresh(scene.services.changes());
    heldBefore =
        lookout
            .filter(
                out ->
                    out.look(originIsNow ? scene.origin : null, false, scene.operation.deadline())
                        .holds())
            .isPresent();
  }

  /** Returns the root as the last look for the expectation saw it, if that is the last word. */
  Optional<Observation> successor() {
    return successor;
  }

  Verdict judge(ReadBack readBack) {
    if (lookout.isPresent() && !heldBefore) {
      return byExpectation(lookout.get(), expectation.orElseThrow());
    }
    Verdict verdict = byReadBack(readBack);
    return heldBefore && verdict.outcome() != Outcome.DIDNT
        ? Verdict.unknown(
            "The expectation ("
                + expectation.orElseThrow()
                + ") held before the action, so it proves nothing.")
        : verdict;
  }

  private Verdict byReadBack(ReadBack readBack) {
    Verdict verdict =
        scene
            .await(
                readBack.patience(),
                () ->
                    Optional.of(readBack.look().get())
                        .filter(seen -> seen.outcome() != Outcome.DIDNT))
            .orElseGet(readBack.look());
    if (verdict.outcome() == Outcome.UNKNOWN) {
      scene.settle();
    } else if (verdict.outcome() == Outcome.WORKED && !readBack.hold().isZero()) {
      Blocking.pause(scene.operation.deadline().atMost(readBack.hold()));
      Verdict later = readBack.look().get();
      if (later.outcome() == Outcome.DIDNT) {
        return Verdict.didnt("The app took the change back: " + later.reason());
      }
      // A target that vanishes just after taking the change may have crashed its app.
      if (later.outcome() == Outcome.UNKNOWN
          && scene.relist().ofApp(scene.origin.root()).isEmpty()) {
        return later;
      }
    }
    return verdict;
  }

  private Verdict byExpectation(Lookout out, Condition condition) {
    Wait wait = out.startWait();
    Optional<Lookout.Sighting> met = out.await(wait);
    if (met.isEmpty()
        && out.last()
            .flatMap(Lookout.Sighting::home)
            .filter(home -> !home.root().isResponding())
            .isPresent()) {
      return Verdict.unknown(
          "Whether " + condition + " could not be seen, because the app does not answer.");
    }
    if (met.isEmpty()) {
      return wait.failure()
          .map(
              failure ->
                  Verdict.unknown(
                      "Whether " + condition + " could not be seen. " + failure.getMessage()))
          .orElseGet(
              () ->
                  Verdict.didnt(
                      "Expected that "
                          + condition
                          + " within "
                          + wait
                          + ", but it did not."
                          + out.nearMisses()
                          + wait.log()));
    }
    successor = met.get().home();
    if (met.get().deepened()) {
      return Verdict.unknown(
          "The expectation ("
              + condition
              + ") holds, but only by OCR of the whole window, which cannot tell whether it held before. Observe in VISUAL mode for a verdict.");
    }
    if (!Specs.of(condition).present() && mayHaveCrashed(met.get().listing())) {
      return Verdict.unknown(
          "The app has ended, which makes everything gone. It may have crashed.");
    }
    return Verdict.worked("As expected, " + condition + ".");
  }

  private boolean mayHaveCrashed(Listing listing) {
    ListedRoot root = scene.origin.root();
    boolean stillThere =
        scene.relist().ofApp(root).stream().anyMatch(own -> listing.current(own).isPresent());
    if (stillThere || root.kind() == RootKind.BROWSER_PAGE) {
      return false;
    }
    // A dying process loses its windows a moment before its exit code is known.
    Optional<ChildProcess> own =
        scene.services.launcher().children().stream()
            .filter(child -> child.pid() == root.pid())
            .findFirst();
    return own.flatMap(
            child -> scene.await(TO_EXIT, () -> child.exitCode().stream().boxed().findFirst()))
        .map(code -> code != 0)
        .orElse(true);
  }
}
