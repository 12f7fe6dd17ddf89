package dev.deskhand.e2e.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deskhand.Action;
import dev.deskhand.Desktop;
import dev.deskhand.Mode;
import dev.deskhand.Roots;
import dev.deskhand.Session;
import dev.deskhand.UiState;
import dev.deskhand.UnsupportedActionException;
import dev.deskhand.e2e.contract.Controls;
import dev.deskhand.e2e.support.Fixture;
import dev.deskhand.e2e.support.FixtureLog;
import dev.deskhand.e2e.support.Toolkit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** No compositor runs here: the session is only told that it is on Wayland. */
class WaylandTest {
  @Test
  void accessibilityWorksAndRealInputIsRefusedWithTheReason() {
    try (Stage stage = new Stage()) {
      Fixture app = Toolkit.GTK3.launch(stage.session);
      Map<String, String> variables = new HashMap<>(stage.session.environment());
      variables.put("WAYLAND_DISPLAY", stage.runtimeFolder().resolve("wayland-0").toString());
      variables.put("DISPLAY", "");
      try (Session wayland =
          Desktop.configure().environment(variables).waitTimeout(FixtureLog.PATIENCE).open()) {
        Roots window = wayland.roots().title(Controls.TITLE);
        for (Action input : List.of(Action.click(), Action.type("x"))) {
          UiState ui = window.observe(Mode.SEMANTIC);
          assertThatThrownBy(() -> ui.search(Controls.NAME).act(input))
              .isInstanceOf(UnsupportedActionException.class)
              .hasMessageContaining("Wayland");
        }

        window.locate(Controls.SAVE).act();
        app.log().await("press Save");
        assertThat(app.log().lines()).noneMatch(line -> line.startsWith("text Name"));
      }
    }
  }
}
