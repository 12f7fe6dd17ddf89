package dev.deskhand.e2e.input;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deskhand.ActResult;
import dev.deskhand.Action;
import dev.deskhand.Mode;
import dev.deskhand.MouseButton;
import dev.deskhand.Outcome;
import dev.deskhand.Screenshot;
import dev.deskhand.UiState;
import dev.deskhand.e2e.support.Fixture;
import dev.deskhand.e2e.support.FixtureLog;
import org.junit.jupiter.api.Test;

class TreelessWindowTest {
  @Test
  void xtermIsARootThatCanBeCapturedClickedTypedIntoAndClosed() {
    try (Stage stage = new Stage()) {
      Fixture terminal = stage.terminal("plain", "40x10+100+100");
      UiState ui = terminal.roots().observe(Mode.SEMANTIC);
      assertThat(ui.root().title()).isEqualTo("plain");
      assertThat(ui.elements()).hasSize(1);

      ui.act(Action.type("Grüße 日本語\n"));
      terminal.log().await("Grüße 日本語");
      Screenshot shot = terminal.roots().screenshot();
      assertThat(shot.pixels()[shot.pixels().length - 1]).isEqualTo(0xFF0000);

      // Three clicks select the first line, and the middle button pastes it.
      FixtureLog log = terminal.log().fromNow();
      int x = shot.area().x() + 10;
      int y = shot.area().y() + 8;
      terminal
          .roots()
          .observe(Mode.SEMANTIC)
          .act(
              Action.click(MouseButton.LEFT, 3).at(x, y),
              Action.click(MouseButton.MIDDLE).at(x, y));
      log.await("Grüße 日本語");

      ActResult closed = terminal.roots().observe(Mode.SEMANTIC).act(Action.closeRoot());
      assertThat(closed.outcome()).isEqualTo(Outcome.WORKED);
    }
  }
}
