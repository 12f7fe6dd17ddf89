package dev.deskhand.e2e.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deskhand.Action;
import dev.deskhand.UnsupportedActionException;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What can be done with no mouse, keyboard or focus, and that the rest is refused. */
interface HeadlessContract {
  @Covers(Feature.HEADLESS_PRESS)
  default void pressesHeadless(App app) {
    app.worked(
        app.act(Controls.SAVE, Action.press().headless().expect(app.nextSave())), "press Save");
  }

  @Covers(Feature.HEADLESS_SET_TEXT)
  default void setsTextHeadless(App app) {
    app.worked(app.act(Controls.CITY, Action.setText("Lima").headless()), "text City=Lima");
  }

  @Covers(Feature.HEADLESS_CHECK)
  default void checksAndUnchecksHeadless(App app) {
    app.worked(app.act(Controls.SUBSCRIBE, Action.check().headless()), "check Subscribe=true");
    app.worked(app.act(Controls.SUBSCRIBE, Action.uncheck().headless()), "check Subscribe=false");
  }

  @Covers(Feature.HEADLESS_COMBO_BOX)
  default void choosesInAComboBoxHeadless(App app) {
    app.worked(app.act(Controls.COLOUR, Action.select("Blue").headless()), "combo Blue");
  }

  @Covers(Feature.HEADLESS_LIST)
  default void choosesInAListHeadless(App app) {
    app.worked(app.act(Controls.FRUIT, Action.select("Cherry").headless()), "list Cherry");
  }

  @Test
  default void headlessRefusesGlobalInputAndNoOther(App app) {
    if (!app.hasGlobalInput()) {
      app.worked(
          app.act(Controls.SAVE, Action.click().headless().expect(app.nextSave())), "press Save");
      return;
    }
    for (Action step : List.of(Action.click(), Action.type("x"), Action.keys("{ENTER}"))) {
      assertThatThrownBy(() -> app.act(Controls.NAME, step.headless()))
          .isInstanceOf(UnsupportedActionException.class)
          .hasMessageContaining("eadless");
    }
    app.drain();
    assertThat(app.log().lines()).noneMatch(line -> line.contains("Name="));
  }
}
