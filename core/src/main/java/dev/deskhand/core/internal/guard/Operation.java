package dev.deskhand.core.internal.guard;

import dev.deskhand.Access;
import dev.deskhand.ActResult;
import dev.deskhand.ApprovalRequest;
import dev.deskhand.AuditEvent;
import dev.deskhand.Call;
import dev.deskhand.DeniedException;
import dev.deskhand.Rect;
import dev.deskhand.Risk;
import dev.deskhand.Screenshot;
import dev.deskhand.UiState;
import dev.deskhand.core.internal.tree.Item;
import dev.deskhand.internal.Quoting;
import dev.deskhand.spi.Deadline;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One public call in progress, on one thread: its deadline, its approvals, what it will tell the
 * audit, and the native resources to free when it ends.
 */
public final class Operation {
  private static final int SHOWN_TEXT = 80;

  private final Guard guard;
  private final String action;
  private final boolean control;
  private final Instant began = Instant.now();
  private final Deadline firstDeadline;
  private final ImmutableFinishedCall.Builder call = ImmutableFinishedCall.builder();
  private final Map<Object, Runnable> releases = new LinkedHashMap<>();
  private Deadline deadline;
  private String app = "";
  private @Nullable String element;
  private @Nullable Risk risk;
  private @Nullable ActResult result;
  private AuditEvent.Decision decision = AuditEvent.Decision.ALLOWED;
  private boolean admitted;

  Operation(Guard guard, String action, boolean control, Deadline deadline) {
    this.guard = guard;
    this.action = action;
    this.control = control;
    this.deadline = deadline;
    this.firstDeadline = deadline;
  }

  public Deadline deadline() {
    return deadline;
  }

  /** Adds a wait that the caller asked for to the deadline. */
  public void allow(Duration wait) {
    deadline = Deadline.after(deadline.remaining().plus(Deadline.after(wait).remaining()));
  }

  public void concerns(String app) {
    this.app = clean(app);
  }

  /** Names the target, unless a risky one is named already. */
  public void concerns(Item target) {
    if (risk == null) {
      element = describe(target.role().label(), target.caption());
    }
  }

  /** Asks the approver if the access mode says so, at most once. */
  public void admit() {
    if (!admitted) {
      Access access = guard.policy().access();
      if (access == Access.PER_CALL || (access == Access.ALLOW_OBSERVATION && control)) {
        ask(null);
      }
      admitted = true;
    }
  }

  /** Notes a risk for the audit and, if the policy says so, asks. Returns whether it asked. */
  public boolean confirm(Activation activation) {
    boolean confirming = guard.risks().needsConfirming(activation);
    if (confirming || risk == null || risk == Risk.UNKNOWN_ACTIVATION) {
      element = describe(activation.role(), activation.name());
      risk = activation.risk();
    }
    if (confirming) {
      ask(activation.risk());
    }
    return confirming;
  }

  private void ask(@Nullable Risk about) {
    ApprovalRequest request =
        ApprovalRequest.builder()
            .app(app)
            .action(scrubbedAction())
            .element(Optional.ofNullable(element))
            .risk(Optional.ofNullable(about))
            .build();
    admitted = true;
    Approvals.require(guard.policy().approver(), request, firstDeadline);
    decision = AuditEvent.Decision.APPROVED;
  }

  private String scrubbedAction() {
    return guard.secrets().scrubAll(action);
  }

  private String describe(String role, String name) {
    return name.isEmpty() ? role : role + " " + Quoting.quote(clean(name), SHOWN_TEXT);
  }

  private String clean(String screenText) {
    StringBuilder out = new StringBuilder();
    guard
        .secrets()
        .scrubAll(screenText)
        .codePoints()
        .limit(SHOWN_TEXT + 1)
        .forEach(c -> out.appendCodePoint(Quoting.isUnprintable(c) ? ' ' : c));
    return out.toString();
  }

  /** Returns whether any listener wants screenshots of this call, with the risk found so far. */
  public boolean isPictured() {
    return guard.wantsScreenshots(Optional.ofNullable(risk));
  }

  public void denied() {
    decision = AuditEvent.Decision.DENIED;
  }

  public void saw(UiState state) {
    call.state(state);
  }

  public void aimedAt(Rect target) {
    call.target(target);
  }

  public void pictured(
      Optional<Screenshot> before, Optional<Screenshot> after, List<String> problems) {
    call.screenshotBefore(before).screenshotAfter(after).problems(problems);
  }

  public void produced(ActResult result) {
    this.result = result;
  }

  /** Frees a resource when the call ends, or sooner if another is registered in the same slot. */
  public void releaseLater(Object slot, Runnable release) {
    Runnable replaced = releases.put(slot, release);
    if (replaced != null) {
      replaced.run();
    }
  }

  void release() {
    releases.values().forEach(Runnable::run);
  }

  Call finish(@Nullable RuntimeException error) {
    Optional<ActResult> outcome = Optional.ofNullable(result);
    AuditEvent event =
        AuditEvent.builder()
            .time(began)
            .duration(Duration.between(began, Instant.now()))
            .app(app)
            .action(scrubbedAction())
            .isControl(control)
            .element(Optional.ofNullable(element))
            .risk(Optional.ofNullable(risk))
            .decision(error instanceof DeniedException ? AuditEvent.Decision.DENIED : decision)
            .outcome(outcome.map(ActResult::outcome))
            .delivery(outcome.map(ActResult::delivery))
            .error(Optional.ofNullable(error).map(thrown -> thrown.getClass().getSimpleName()))
            .build();
    return call.event(event).result(outcome).build();
  }
}
