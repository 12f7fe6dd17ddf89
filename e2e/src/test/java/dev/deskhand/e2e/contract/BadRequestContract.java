package dev.deskhand.e2e.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deskhand.Action;
import dev.deskhand.AmbiguousException;
import dev.deskhand.Condition;
import dev.deskhand.DeadlineException;
import dev.deskhand.ElementRef;
import dev.deskhand.InvalidRequestException;
import dev.deskhand.Matches;
import dev.deskhand.NotFoundException;
import dev.deskhand.Query;
import dev.deskhand.Role;
import dev.deskhand.StaleStateException;
import dev.deskhand.UiState;
import dev.deskhand.UnsupportedActionException;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** A wrong request gets its own exception, which says what was there, and nothing is sent. */
interface BadRequestContract {
  @Test
  default void noMatchNamesTheNearMiss(App app) {
    assertThatThrownBy(() -> app.act(Query.button("Nothin"), Action.press()))
        .isInstanceOf(NotFoundException.class)
        .hasMessageContaining("Nothing");

    assertNothingWasPressed(app);
  }

  @Test
  default void severalMatchesAreListed(App app) {
    Query two = Query.role(Role.BUTTON).matching(Pattern.compile("^(Nothing|Delete)$"));

    assertThatThrownBy(() -> app.act(two, Action.press()))
        .isInstanceOf(AmbiguousException.class)
        .hasMessageContainingAll("Nothing", "Delete");

    assertNothingWasPressed(app);
  }

  @Test
  default void aStaleStateCanBeSearchedButNotActedFrom(App app) {
    UiState old = app.observe();
    app.drain();
    Matches nothing = old.search(Controls.NOTHING);

    assertThat(nothing.count()).isOne();
    assertThatThrownBy(nothing::act).isInstanceOf(StaleStateException.class);

    assertNothingWasPressed(app);
  }

  @Test
  default void aRefOfAnotherStateSpoilsTheWholeBatch(App app) {
    ElementRef foreign = app.find(Controls.NOTHING).ref();
    UiState ui = app.observe();
    ElementRef own = ui.search(Controls.NOTHING).one().ref();

    assertThatThrownBy(() -> ui.act(Action.press().on(own), Action.press().on(foreign)))
        .isInstanceOf(InvalidRequestException.class)
        .hasMessageContaining(foreign.toString());

    assertNothingWasPressed(app);
  }

  @Test
  default void anActionThatMakesNoSenseForTheControlIsRefused(App app) {
    assertThatThrownBy(() -> app.act(Controls.NOTHING, Action.setRange(3)))
        .isInstanceOf(UnsupportedActionException.class);

    assertNothingWasPressed(app);
  }

  @Test
  default void aWaitForWhatNeverComesEnds(App app) {
    UiState ui = app.observe();

    assertThatThrownBy(() -> ui.waitFor(Condition.appears("Unicorn").within(App.BRIEFLY)))
        .isInstanceOf(DeadlineException.class)
        .hasMessageContaining("Unicorn");
  }

  private static void assertNothingWasPressed(App app) {
    app.drain();
    assertThat(app.log().lines()).doesNotContain("press Nothing", "press Delete");
  }
}
