package dev.deskhand.e2e.toolkits;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deskhand.ActResult;
import dev.deskhand.Action;
import dev.deskhand.Condition;
import dev.deskhand.Delivery;
import dev.deskhand.Outcome;
import dev.deskhand.Roots;
import dev.deskhand.Session;
import dev.deskhand.UnsupportedActionException;
import dev.deskhand.e2e.contract.Controls;
import dev.deskhand.e2e.support.Checkout;
import dev.deskhand.e2e.support.Fixture;
import dev.deskhand.e2e.support.FixtureLog;
import dev.deskhand.e2e.support.PrivateDesktop;
import dev.deskhand.e2e.support.Toolkit;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** An app under a window that the user is working in, which reports any input that it gets. */
class CoveredWindowTest {
  @RegisterExtension static final PrivateDesktop desktop = new PrivateDesktop();

  private Fixture app;
  private Fixture cover;

  @BeforeEach
  void launch() {
    app = Toolkit.GTK3.launch(desktop.session());
    app.roots().observe();
    cover =
        Fixture.launch(
            desktop.session(), Checkout.newLog("cover"), Toolkit.python("linux/cover_fixture.py"));
    cover.log().await("focused");
  }

  @AfterEach
  void end() {
    app.close();
    cover.close();
  }

  @Test
  void aCoveredControlIsNotClicked() {
    ActResult result = app.roots().observe().search(Controls.SAVE).act(Action.click());

    assertThat(result.outcome()).as("%s", result).isEqualTo(Outcome.DIDNT);
    assertThat(result.delivery()).isEqualTo(Delivery.NOT_SENT);
    assertThat(result.reason()).containsIgnoringCase("cover");
    app.roots().locate(Controls.NOTHING).act();
    app.log().await("press Nothing");
    assertThat(app.log().lines()).doesNotContain("press Save");
    assertThat(cover.log().lines()).doesNotContain("clicked");
  }

  @Test
  void aHeadlessSessionWorksWithoutDisturbingTheUser() {
    FixtureLog disturbances = cover.log().fromNow();
    try (Session headless = desktop.join().headless(true).open()) {
      Roots roots = headless.roots().title(Controls.TITLE);

      for (Action loud :
          List.of(Action.click(), Action.type("x"), Action.moveMouse(), Action.focus())) {
        assertThatThrownBy(() -> roots.locate(Controls.NAME).act(loud))
            .as("%s", loud)
            .isInstanceOf(UnsupportedActionException.class)
            .hasMessageContaining("eadless");
      }
      assertThatThrownBy(() -> roots.observe().act(Action.focusRoot()))
          .isInstanceOf(UnsupportedActionException.class);

      roots.locate(Controls.NAME).act(Action.setText("Ada"));
      roots.locate(Controls.SUBSCRIBE).act(Action.check());
      roots.locate(Controls.COLOUR).act(Action.select("Blue"));
      roots.locate(Controls.SAVE).act(Action.press().expect(Condition.appears("Saved 1")));
    }

    assertThat(app.log().lines())
        .containsSubsequence("text Name=Ada", "check Subscribe=true", "combo Blue", "press Save");
    assertThat(disturbances.lines()).isEmpty();
  }
}
