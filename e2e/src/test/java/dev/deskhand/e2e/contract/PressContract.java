package dev.deskhand.e2e.contract;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deskhand.ActResult;
import dev.deskhand.Action;
import dev.deskhand.Condition;
import dev.deskhand.Delivery;
import dev.deskhand.Outcome;
import dev.deskhand.UiState;
import org.junit.jupiter.api.Test;

/** Pressing, and the three outcomes. */
interface PressContract {
  @Test
  default void aPressWhoseExpectationComesTrueWorked(App app) {
    ActResult result = app.act(Controls.SAVE, Action.press().expect(app.nextSave()));

    app.worked(result, "press Save");
    assertThat(result.delivery()).isEqualTo(Delivery.SENT);
    assertThat(result.diff().isEmpty()).as("the diff of %s is empty", result).isFalse();
    assertThat(app.log().count("press Save")).isOne();
  }

  @Test
  default void aPlainPressIsUnknownAndAWaitSeesItsEffect(App app) {
    Condition saved = app.nextSave();

    ActResult result = app.act(Controls.SAVE, Action.press());

    assertThat(result.outcome()).as("%s", result).isEqualTo(Outcome.UNKNOWN);
    assertThat(result.delivery()).isEqualTo(Delivery.SENT);
    result.then().waitFor(saved);
    app.log().await("press Save");
  }

  @Test
  default void anExpectationThatHeldAlreadyProvesNothing(App app) {
    ActResult result = app.act(Controls.NOTHING, Action.press().expect(App.appears("Mouse pad")));

    assertThat(result.outcome()).as("%s", result).isEqualTo(Outcome.UNKNOWN);
    app.log().await("press Nothing");
  }

  @Test
  default void aDisabledButtonIsNotPressed(App app) {
    ActResult result = app.act(Controls.LOCKED, Action.press());

    assertThat(result.outcome()).as("%s", result).isEqualTo(Outcome.DIDNT);
    assertThat(result.delivery()).isEqualTo(Delivery.NOT_SENT);
    assertThat(result.reason()).containsIgnoringCase("disabled");
    app.drain();
    assertThat(app.log().lines()).doesNotContain("press Locked");
  }

  @Test
  default void aBatchStopsAtTheStepThatFails(App app) {
    UiState ui = app.observe();

    ActResult result =
        ui.act(
            Action.press().on(ui.search(Controls.NOTHING).one().ref()),
            Action.press().on(ui.search(Controls.LOCKED).one().ref()),
            Action.press().on(ui.search(Controls.SAVE).one().ref()));

    assertThat(result.outcome()).as("%s", result).isEqualTo(Outcome.DIDNT);
    assertThat(result.failedStep()).hasValue(1);
    app.log().await("press Nothing");
    app.drain();
    assertThat(app.log().count("press Save")).isOne();
  }
}
