package dev.deskhand.core.internal.act;

import dev.deskhand.Risk;
import dev.deskhand.State;
import dev.deskhand.core.internal.desk.Blocking;
import dev.deskhand.core.internal.desk.Secrets;
import dev.deskhand.core.internal.guard.Activation;
import dev.deskhand.core.internal.guard.Operation;
import dev.deskhand.core.internal.guard.RiskJudge;
import dev.deskhand.core.internal.observe.Observation;
import dev.deskhand.core.internal.observe.Services;
import dev.deskhand.core.internal.tree.Roles;
import dev.deskhand.core.internal.tree.Tree;
import dev.deskhand.internal.ActionSpec.Kind;
import dev.deskhand.spi.Keystroke;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.locks.Lock;

/**
 * The one way in which anything is done to an app: validate, policy, approval, lock, check the
 * epoch, and then for each step re-read the target, deliver, settle and judge.
 */
public final class Pipeline {
  private static final Set<Kind> ACTIVATING =
      EnumSet.of(
          Kind.PRESS, Kind.CLICK, Kind.TOGGLE, Kind.CHECK, Kind.UNCHECK, Kind.SELECT, Kind.DRAG);

  private final Services services;
  private final Operation operation;
  private final Consent consent;
  private final boolean revealTargets;

  /**
   * Makes the pipeline of one call, which may run it again for as long as nothing was sent.
   *
   * @param revealTargets whether to scroll each target into view even if its step has no need to
   */
  public Pipeline(Services services, Operation operation, boolean revealTargets) {
    this.services = services;
    this.operation = operation;
    this.consent = new Consent(operation);
    this.revealTargets = revealTargets;
  }

  public Result run(Observation origin, List<Step> steps) {
    rememberSecrets(origin.tree(), steps);
    operation.concerns(origin.root().app());
    operation.saw(origin.state());
    steps.stream().flatMap(step -> step.item().stream()).findFirst().ifPresent(operation::concerns);
    Validator.check(steps, step -> mustBeHeadless(services, origin, step));
    // Checked early too, so that nobody is asked to approve what cannot run.
    origin.requireCurrent();
    origin.pin(operation);
    approve(steps.get(0));

    Lock lock = origin.root().ref().epoch().lock();
    Blocking.lock(lock, operation.deadline(), origin.root().toString());
    try {
      origin.root().ref().link().connected(operation.deadline());
      origin.requireCurrent();
      Result result = new Batch(services, operation, origin, steps, consent, revealTargets).run();
      operation.produced(result);
      return result;
    } finally {
      lock.unlock();
    }
  }

  static boolean mustBeHeadless(Services services, Observation origin, Step step) {
    return (services.options().headless() || step.spec().headless())
        && origin.root().backend().inputDevice().isPresent();
  }

  /** Asks about the first step's risk and about access in one request. Later steps ask in turn. */
  private void approve(Step first) {
    RiskJudge risks = services.guard().risks();

    Optional<Activation> activation = Optional.empty();
    if (first.kind() == Kind.EVALUATE) {
      activation = Optional.of(Activation.unknown("script"));
    } else if (ACTIVATING.contains(first.kind())) {
      activation =
          first
              .item()
              .flatMap(risks::ofControl)
              .filter(
                  found ->
                      found.risk() != Risk.UNKNOWN_ACTIVATION
                          || !Roles.isStructure(first.item().orElseThrow().role()));
    }
    activation.ifPresent(found -> consent.obtain(0, found));
    operation.admit();
  }

  private void rememberSecrets(Tree tree, List<Step> steps) {
    Secrets secrets = services.guard().secrets();
    for (Step step : steps) {
      if (step.kind() != Kind.SET_TEXT && !step.kind().isKeyboard()) {
        continue;
      }
      // Keys that follow the focus may land in any field, so in a login form all are passwords.
      boolean staysInTarget = step.item().isPresent() && step.spec().keystrokes().size() <= 1;
      boolean password =
          (staysInTarget ? step.item().stream() : tree.items().stream())
              .anyMatch(item -> item.is(State.PASSWORD));
      if (step.kind() == Kind.SET_TEXT) {
        secrets.remember(step.spec().text(), password);
      }
      step.spec().keystrokes().stream()
          .filter(Keystroke::isText)
          .forEach(run -> secrets.remember(run.text(), password));
    }
  }
}
