package dev.deskhand.e2e.support;

import dev.deskhand.LaunchedProcess;
import dev.deskhand.Roots;
import dev.deskhand.Session;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * A running app that keeps a log, such as the one that {@code e2e/fixtures/README.md} describes.
 *
 * @param roots all of its roots, dialogs included, and no others
 * @param stop ends it, and does no harm if it has ended
 */
public record Fixture(Roots roots, FixtureLog log, Runnable stop) implements AutoCloseable {
  /** Runs a command with the path of the log added, and waits until the app logs {@code ready}. */
  public static Fixture launch(Session session, Path logFile, List<String> command) {
    String[] arguments =
        Stream.concat(command.stream().skip(1), Stream.of(logFile.toString()))
            .toArray(String[]::new);
    Roots roots = session.launch(command.get(0), arguments);
    List<LaunchedProcess> launched = session.launched();
    LaunchedProcess process = launched.get(launched.size() - 1);
    FixtureLog log = FixtureLog.of(logFile);
    try {
      log.await("ready");
    } catch (RuntimeException e) {
      process.end();
      throw new AssertionError(command + " did not start. It wrote:\n" + process.output(), e);
    }
    return new Fixture(roots, log, process::end);
  }

  @Override
  public void close() {
    stop.run();
  }
}
