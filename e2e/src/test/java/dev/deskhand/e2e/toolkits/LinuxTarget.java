package dev.deskhand.e2e.toolkits;

import dev.deskhand.Session;
import dev.deskhand.e2e.contract.Feature;
import dev.deskhand.e2e.contract.Target;
import dev.deskhand.e2e.support.Fixture;
import dev.deskhand.e2e.support.PrivateDesktop;
import dev.deskhand.e2e.support.Toolkit;
import java.util.Map;

/** One toolkit's fixture on a private desktop. */
record LinuxTarget(Toolkit toolkit, Session session) implements Target {
  static LinuxTarget open(Toolkit toolkit) {
    return new LinuxTarget(toolkit, PrivateDesktop.configure().open());
  }

  @Override
  public Fixture launchFixture() {
    return toolkit.launch(session);
  }

  @Override
  public Map<Feature, String> lacks() {
    return Gaps.always(toolkit);
  }

  @Override
  public Map<Feature, String> lacksInSomeVersions() {
    return Gaps.inSomeVersions(toolkit);
  }
}
