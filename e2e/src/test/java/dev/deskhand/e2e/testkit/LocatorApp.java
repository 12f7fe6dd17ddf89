package dev.deskhand.e2e.testkit;

import dev.deskhand.Session;
import dev.deskhand.e2e.support.Checkout;
import dev.deskhand.e2e.support.Fixture;
import dev.deskhand.e2e.support.Toolkit;

/** Starts {@code e2e/fixtures/linux/locator_fixture.py}. */
final class LocatorApp {
  static final String TITLE =
      "Locators <img src=x onerror=\"document.title='hacked'\"> & <b>co</b>";

  private LocatorApp() {}

  static Fixture launch(Session session) {
    return Fixture.launch(
        session, Checkout.newLog("locators"), Toolkit.python("linux/locator_fixture.py"));
  }
}
