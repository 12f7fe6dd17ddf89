package dev.deskhand.e2e.testkit;

import static dev.deskhand.testkit.DesktopAssertions.assertThat;

import dev.deskhand.Action;
import dev.deskhand.Locator;
import dev.deskhand.Mode;
import dev.deskhand.Query;
import dev.deskhand.Role;
import dev.deskhand.Session;
import dev.deskhand.e2e.support.Checkout;
import dev.deskhand.e2e.support.Fixture;
import dev.deskhand.e2e.support.Toolkit;
import dev.deskhand.testkit.DesktopTest;
import org.junit.jupiter.api.Test;

@DesktopTest
class RecyclingListTest {
  @Test
  void scrollsToARowThatHasNoWidgetYet(Session session) {
    Fixture app =
        Fixture.launch(
            session, Checkout.newLog("recycling"), Toolkit.python("linux/recycling_fixture.py"));
    Locator list = app.roots().locate(Query.role(Role.LIST_BOX)).mode(Mode.SEMANTIC);
    Query far = Query.role(Role.LIST_ITEM).named("Line 260");
    assertThat(list.locate(Query.text("Line 1"))).isVisible();
    assertThat(list.locate(far)).isAbsent();

    list.scrollTo(far).act(Action.select());

    app.log().await("list Line 260");
  }
}
