package dev.deskhand.e2e.guard;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deskhand.Action;
import dev.deskhand.Query;
import dev.deskhand.Session;
import dev.deskhand.e2e.support.Checkout;
import dev.deskhand.e2e.support.Fixture;
import dev.deskhand.e2e.support.FixtureLog;
import dev.deskhand.e2e.support.Toolkit;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** The app of {@code risky_fixture.py}, launched by a session without a policy. */
record RiskyApp(Fixture fixture) implements AutoCloseable {
  static RiskyApp launch(Session session, String name) {
    List<String> command = new ArrayList<>(Toolkit.python("linux/risky_fixture.py"));
    command.add(name);
    return new RiskyApp(Fixture.launch(session, Checkout.newLog(name), command));
  }

  /**
   * Returns the activations in a log. It first sends real input of its own and waits for that, so
   * whatever was sent earlier has been logged by then.
   */
  List<String> pressesIn(FixtureLog log) {
    fixture.roots().locate(Query.button("Harmless")).act(Action.click());
    log.await("press Harmless");
    return log.lines().stream()
        .filter(line -> line.startsWith("press ") && !line.equals("press Harmless"))
        .toList();
  }

  void renameButton() {
    FixtureLog log = fixture.log().fromNow();
    try {
      assertThat(
              new ProcessBuilder("sh", "-c", "kill -USR1 " + fixture.roots().list().get(0).pid())
                  .start()
                  .waitFor())
          .isZero();
    } catch (IOException | InterruptedException e) {
      throw new AssertionError(e);
    }
    log.await("renamed");
  }

  @Override
  public void close() {
    fixture.close();
  }
}
