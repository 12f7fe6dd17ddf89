package dev.deskhand.testkit;

import dev.deskhand.ActResult;
import dev.deskhand.Delivery;
import dev.deskhand.Outcome;
import java.util.function.Predicate;
import org.assertj.core.api.AbstractAssert;

/** Assertions on what came of an action. A failure shows the reason, evidence and diff. */
public class ActResultAssert extends AbstractAssert<ActResultAssert, ActResult> {
  /** Makes one. Prefer {@link DesktopAssertions#assertThat(ActResult)}. */
  public ActResultAssert(ActResult result) {
    super(result, ActResultAssert.class);
  }

  /** Asserts WORKED. A press with no expectation is UNKNOWN, and does not pass. */
  public ActResultAssert worked() {
    return hasOutcome(Outcome.WORKED);
  }

  /** Asserts the outcome. */
  public ActResultAssert hasOutcome(Outcome outcome) {
    return check("the outcome " + outcome, result -> result.outcome() == outcome);
  }

  /** Asserts whether anything reached the app. */
  public ActResultAssert hasDelivery(Delivery delivery) {
    return check("the delivery " + delivery, result -> result.delivery() == delivery);
  }

  /** Asserts that the reason for the outcome contains this text. */
  public ActResultAssert hasReasonContaining(String text) {
    return check(
        "a reason containing " + ElementText.quote(text), result -> result.reason().contains(text));
  }

  private ActResultAssert check(String expected, Predicate<ActResult> test) {
    isNotNull();
    if (!test.test(actual)) {
      throw failure("Expected %s\nReceived %s", expected, actual);
    }
    return this;
  }
}
