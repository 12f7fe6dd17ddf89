package dev.deskhand.core.internal.act;

import dev.deskhand.DeadlineException;
import dev.deskhand.Delivery;
import dev.deskhand.DeniedException;
import dev.deskhand.DeskhandException;
import dev.deskhand.Outcome;
import dev.deskhand.UnavailableException;
import dev.deskhand.core.internal.desk.ListedRoot;
import dev.deskhand.core.internal.desk.Listing;
import dev.deskhand.core.internal.guard.Operation;
import dev.deskhand.core.internal.observe.Observation;
import dev.deskhand.core.internal.observe.Services;
import dev.deskhand.core.internal.outline.TreeDiff;
import java.util.List;
import java.util.Optional;

/** Runs the steps of one transaction under its app's lock, and reports what came of them. */
final class Batch {
  private final Services services;
  private final Operation operation;
  private final Observation origin;
  private final List<Step> steps;
  private final Pictures pictures;
  private final Scene scene;
  private final Performer performer;
  private final ImmutableResult.Builder result = ImmutableResult.builder();
  private List<ListedRoot> rootsBefore = List.of();
  private Optional<Observation> successor = Optional.empty();
  private boolean fullySent;

  Batch(
      Services services,
      Operation operation,
      Observation origin,
      List<Step> steps,
      Consent consent,
      boolean revealTargets) {
    this.services = services;
    this.operation = operation;
    this.origin = origin;
    this.steps = steps;
    pictures = new Pictures(services, operation, origin.root());
    scene = new Scene(services, operation, origin, consent, pictures);
    performer = new Performer(scene, revealTargets);
  }

  Result run() {
    Verdict verdict;
    try {
      verdict = runSteps();
    } finally {
      scene.courier.releaseInput();
      // Advancing last, under the lock, also outdates whatever other threads read meanwhile.
      if (scene.courier.delivery() != Delivery.NOT_SENT) {
        origin.root().ref().epoch().advance();
      }
    }
    result
        .outcome(verdict.outcome())
        .reason(services.scrub(verdict.reason()))
        .delivery(scene.courier.delivery());
    result.what(
        services.scrub(
            steps.size() == 1 ? steps.get(0).toString() : "A batch of " + steps.size() + " steps"));
    observeAfterwards();
    return result.json(scene.courier.lastReceipt().value()).build();
  }

  private Verdict runSteps() {
    for (int index = 0; ; index++) {
      Verdict verdict = attempt(index);
      if (verdict.outcome() == Outcome.DIDNT || scene.courier.delivery() == Delivery.UNCERTAIN) {
        result.failedStep(index);
        String which =
            "Step " + (index + 1) + " of " + steps.size() + " (" + steps.get(index) + "): ";
        return steps.size() == 1
            ? verdict
            : new Verdict(verdict.outcome(), which + verdict.reason());
      }
      if (index == steps.size() - 1) {
        return verdict;
      }
    }
  }

  /** Errors are the caller's to catch only while nothing has been sent; later they are results. */
  private Verdict attempt(int index) {
    int sentBefore = scene.courier.sentCount();
    try {
      return runStep(index);
    } catch (StepFailure failure) {
      return failure.verdict();
    } catch (RuntimeException e) {
      if (scene.courier.delivery() == Delivery.NOT_SENT) {
        throw e;
      }
      if (e instanceof DeniedException) {
        operation.denied();
      }
      String reason =
          (e instanceof DeskhandException ? String.valueOf(e.getMessage()) : e.toString())
              .replace(Observation.NOTHING_SENT, "");
      boolean lost =
          e instanceof DeadlineException
              || e instanceof UnavailableException
              || !(e instanceof DeskhandException);
      if ((!lost && !fullySent) || scene.courier.sentCount() == sentBefore) {
        return Verdict.didnt(reason);
      }
      if (!fullySent || index < steps.size() - 1) {
        scene.courier.lostTrack();
      }
      return Verdict.unknown("It was sent, but its effect could not be seen. " + reason);
    }
  }

  private Verdict runStep(int index) {
    Step step = steps.get(index);
    Step previous = index == 0 ? null : steps.get(index - 1);
    fullySent = false;
    successor = Optional.empty();
    scene.begin(index, Pipeline.mustBeHeadless(services, origin, step));
    if (index == 0) {
      rootsBefore = scene.listing().ofApp(scene.home());
    }
    Judge judge = new Judge(scene, step);
    ReadBack readBack = performer.perform(step, performer.ready(step, previous), previous);
    fullySent = true;
    if (index == steps.size() - 1) {
      scene.courier.releaseInput();
    }
    Verdict verdict = judge.judge(readBack);
    successor = judge.successor();
    return verdict;
  }

  private void observeAfterwards() {
    result.diff(TreeDiff.none());
    ListedRoot root = origin.root();
    try {
      Listing listing = scene.relist();
      pictures.takeAfter(listing);
      reportRoots(listing);
      successor
          .or(
              () ->
                  listing
                      .current(root)
                      .flatMap(
                          now ->
                              services
                                  .observer()
                                  .read(
                                      operation,
                                      now,
                                      listing,
                                      origin.sight(),
                                      operation.deadline())))
          .ifPresent(
              after -> {
                after.renew();
                operation.saw(after.state());
                result
                    .successor(services.states().keep(after))
                    .diff(TreeDiff.between(origin.tree(), after.tree()));
              });
    } catch (RuntimeException e) {
      result.addEvidence(
          services.scrub("The root could not be read afterwards. " + e.getMessage()));
    }
    pictures.addTo(result);
  }

  private void reportRoots(Listing listing) {
    Listing before = new Listing(rootsBefore);
    for (ListedRoot root : listing.ofApp(origin.root())) {
      if (before.current(root).isEmpty() && services.guard().apps().permits(root, listing)) {
        result.addOpened(root).addEvidence(services.scrub("Opened: " + root));
      }
    }
    rootsBefore.stream()
        .filter(root -> listing.current(root).isEmpty())
        .forEach(root -> result.addEvidence(services.scrub("Closed: " + root)));
    services.launcher().children().stream()
        .filter(child -> child.pid() == origin.root().pid())
        .forEach(
            child ->
                child
                    .exitCode()
                    .ifPresent(
                        code -> result.addEvidence("The app has exited with code " + code + ".")));
  }
}
