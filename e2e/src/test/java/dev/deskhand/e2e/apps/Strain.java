package dev.deskhand.e2e.apps;

import dev.deskhand.Session;
import dev.deskhand.e2e.support.Checkout;
import dev.deskhand.e2e.support.Fixture;
import dev.deskhand.e2e.support.Toolkit;
import java.util.ArrayList;
import java.util.List;

/** Starts the apps that strain a reader. */
final class Strain {
  private Strain() {}

  /** Starts one kind of {@code strain_fixture.py}. */
  static Fixture launch(Session session, String kind) {
    return script(session, "strain_fixture.py", kind);
  }

  static Fixture script(Session session, String script, String... arguments) {
    List<String> command = new ArrayList<>(Toolkit.python("linux/" + script));
    command.addAll(List.of(arguments));
    return Fixture.launch(session, Checkout.newLog("strain"), command);
  }
}
