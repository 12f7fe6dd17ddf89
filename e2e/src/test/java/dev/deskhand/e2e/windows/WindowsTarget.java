package dev.deskhand.e2e.windows;

import dev.deskhand.Desktop;
import dev.deskhand.Session;
import dev.deskhand.e2e.contract.Target;
import dev.deskhand.e2e.support.Fixture;

/** The Win32 fixture, through whichever UI Automation this process gets. */
class WindowsTarget implements Target {
  private final Session session = Desktop.open();

  @Override
  public Session session() {
    return session;
  }

  @Override
  public Fixture launchFixture() {
    return Programs.fixture(session);
  }
}
