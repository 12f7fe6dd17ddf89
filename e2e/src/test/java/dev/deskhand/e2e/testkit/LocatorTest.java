package dev.deskhand.e2e.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deskhand.Action;
import dev.deskhand.ActionFailedException;
import dev.deskhand.AmbiguousException;
import dev.deskhand.Condition;
import dev.deskhand.Delivery;
import dev.deskhand.DeskhandException;
import dev.deskhand.Locator;
import dev.deskhand.NotFoundException;
import dev.deskhand.Query;
import dev.deskhand.Role;
import dev.deskhand.State;
import dev.deskhand.e2e.support.Fixture;
import dev.deskhand.e2e.support.FixtureLog;
import dev.deskhand.e2e.support.PrivateDesktop;
import java.time.Duration;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class LocatorTest {
  @RegisterExtension static final PrivateDesktop desktop = new PrivateDesktop();
  private static final Duration SHORT = Duration.ofMillis(1_500);

  private Fixture app;
  private FixtureLog log;

  @BeforeEach
  void launch() {
    app = LocatorApp.launch(desktop.session());
    log = app.log();
    button("Pay").one();
  }

  @AfterEach
  void end() {
    app.close();
  }

  @Test
  void isLazyAndWaitsForItsElementToAppear() {
    Locator late = button("Late");
    assertThat(late.count()).isZero();

    button("Summon").act();
    late.act();

    log.await("press Late");
  }

  @Test
  void waitsUntilItsElementIsEnabled() {
    assertThatThrownBy(button("Sleeper").within(SHORT)::act)
        .isInstanceOf(DeskhandException.class)
        .hasMessageContainingAll("Sleeper", "disabled");

    button("Wake").act();
    button("Sleeper").act();

    log.await("press Sleeper");
    assertThat(log.count("press Sleeper")).isOne();
  }

  @Test
  void waitsUntilItsElementStopsMoving() {
    button("Run").act();

    button("Runner").act(Action.click());

    log.await("press Runner");
    assertThat(log.lines()).containsSubsequence("runner stopped", "press Runner");
  }

  @Test
  void refusesSeveralMatchesUntilItIsNarrowed() {
    Locator remove = button("Remove");
    assertThat(remove.count()).isEqualTo(3);
    assertThatThrownBy(remove.within(SHORT)::act).isInstanceOf(AmbiguousException.class);

    remove.nth(-1).act();
    app.roots().locate(Query.any().named("Ada")).locate(Query.button("Remove")).act();
    app.roots()
        .locate(Query.role(Role.GROUP).matching(Pattern.compile("^[A-Z]")))
        .filter(Query.text("Grace"))
        .locate(Query.button("Remove"))
        .act();

    log.await("remove Grace");
    assertThat(log.lines()).containsExactly("ready", "remove Linus", "remove Ada", "remove Grace");
  }

  @Test
  void doesNotSettleForPartOfAName() {
    assertThatThrownBy(app.roots().locate("Summ").within(SHORT)::act)
        .isInstanceOf(NotFoundException.class)
        .hasMessageContaining("Summon");

    assertThat(logOnceDrained()).doesNotContain("press Summon");
  }

  @Test
  void followsADialogThatItsRootsDoNotName() {
    var mainWindow = app.roots().title("Locators");
    mainWindow.locate(Query.button("Ask")).act();

    mainWindow.locate(Query.role(Role.EDIT).named("Answer")).act(Action.setText("42"));
    mainWindow.locate(Query.button("Close")).act();

    log.await("dialog closed");
    assertThat(log.lines()).contains("text Answer=42").doesNotContain("press Close");
  }

  @Test
  void scrollsItsElementIntoViewBeforeClicking() {
    assertThat(button("Item 33").one().states()).contains(State.OFFSCREEN);

    button("Item 33").act(Action.click());

    log.await("press Item 33");
  }

  @Test
  void scrollsAListUntilItMakesTheRowAndStopsAtItsEnd() {
    Locator feed = app.roots().locate(Query.role(Role.LIST_BOX).named("Feed"));
    assertThat(feed.locate(Query.text("Post 57")).count()).isZero();

    feed.scrollTo(Query.text("Post 57")).act(Action.click());
    log.await("feed Post 57");

    assertThatThrownBy(() -> feed.scrollTo(Query.text("Post 101")))
        .isInstanceOf(NotFoundException.class)
        .hasMessageContaining("Post 101");
    assertThat(feed.locate(Query.text("Post 100")).count()).isOne();
  }

  @Test
  void neverRepeatsWhatItSent() {
    Action pay = Action.press().expect(Condition.appears("Paid").within(SHORT));

    assertThatExceptionOfType(ActionFailedException.class)
        .isThrownBy(() -> button("Pay").act(pay))
        .satisfies(e -> assertThat(e.result().delivery()).isEqualTo(Delivery.SENT));

    assertThat(logOnceDrained()).containsOnlyOnce("press Pay");
  }

  private Iterable<String> logOnceDrained() {
    button("Close").act();
    log.await("press Close");
    return log.lines();
  }

  private Locator button(String name) {
    return app.roots().locate(Query.button(name));
  }
}
