package dev.deskhand.e2e.apps;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.deskhand.ActResult;
import dev.deskhand.Action;
import dev.deskhand.Locator;
import dev.deskhand.Mode;
import dev.deskhand.Outcome;
import dev.deskhand.Query;
import dev.deskhand.Role;
import dev.deskhand.Roots;
import dev.deskhand.State;
import dev.deskhand.e2e.support.FixtureLog;
import java.time.Duration;
import org.awaitility.core.ConditionFactory;

/** The steps that the tests of real apps share. */
final class Use {
  private Use() {}

  /** Waits for an element in any window of an app. */
  static Locator on(Roots app, Query query) {
    return app.locate(query).mode(Mode.SEMANTIC);
  }

  static Locator on(Roots app, Role role, String name) {
    return on(app, Query.role(role).named(name));
  }

  /** Takes a step that has to read back. */
  static void worked(Locator target, Action step) {
    ActResult result = target.act(step);
    assertThat(result.outcome()).as("%s", result).isEqualTo(Outcome.WORKED);
  }

  /** Chooses from a menu as a person does, with the mouse. */
  static void clickMenu(Roots app, String menu, String item) {
    on(app, Query.role(Role.MENU).named(menu).inside(Query.role(Role.MENU_BAR)))
        .act(Action.click());
    on(app, Query.role(Role.MENU_ITEM).named(item).with(State.SHOWING).with(State.ENABLED))
        .act(Action.click());
  }

  static ConditionFactory eventually() {
    return await().pollDelay(Duration.ZERO).pollInSameThread().atMost(FixtureLog.PATIENCE);
  }
}
