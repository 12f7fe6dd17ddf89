package dev.deskhand.e2e.apps;

import static dev.deskhand.e2e.apps.Use.eventually;
import static dev.deskhand.e2e.apps.Use.on;
import static dev.deskhand.e2e.apps.Use.worked;
import static org.assertj.core.api.Assertions.assertThat;

import dev.deskhand.Action;
import dev.deskhand.Query;
import dev.deskhand.Role;
import dev.deskhand.Roots;
import dev.deskhand.State;
import dev.deskhand.e2e.support.PrivateDesktop;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** GTK 4 with libadwaita. */
class CalculatorTest {
  @RegisterExtension static final PrivateDesktop desktop = new PrivateDesktop();
  private static final Query DISPLAY =
      Query.role(Role.EDIT).with(State.EDITABLE).with(State.MULTI_LINE);

  private static Roots app;

  @BeforeAll
  static void launch() {
    app = desktop.session().launch("gnome-calculator");
  }

  @Test
  void multipliesByPressAndByClick() {
    worked(on(app, DISPLAY), Action.setText(""));

    on(app, Query.button("7")).act();
    on(app, DISPLAY.withValue("7")).one();
    for (String key : List.of("×", "6", "=")) {
      on(app, Query.button(key)).act(Action.click());
    }

    assertThat(on(app, DISPLAY.withValue("42")).one().value()).hasValue("42");
  }

  @Test
  void changesTheAngleUnitWithAMenuADialogAndAComboBox() {
    on(app, Query.role(Role.BUTTON).matching(Pattern.compile("Primary menu|Main Menu"))).act();
    on(app, Query.role(Role.MENU_ITEM).named("Preferences").with(State.SHOWING))
        .act(Action.click());
    worked(on(app, Role.COMBO_BOX, "Angle units"), Action.select("Radians"));
    on(app, Role.COMBO_BOX, "Angle units").act(Action.keys("{ESC}"));
    eventually().until(() -> on(app, Role.COMBO_BOX, "Angle units").count() == 0);

    worked(on(app, DISPLAY), Action.setText("cos π"));
    on(app, Query.button("=")).act();

    assertThat(on(app, DISPLAY.withValue("−1")).one().value()).hasValue("−1");
  }
}
