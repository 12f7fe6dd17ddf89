package dev.deskhand.e2e.support;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;
import org.awaitility.Awaitility;
import org.awaitility.core.ThrowingRunnable;

/** What an app says happened to it, a line for each effect. */
public final class FixtureLog {
  /**
   * How long a test waits for what must happen. Only a failing test waits that long; {@code
   * -Dpatience=SECONDS} hastens debugging.
   */
  public static final Duration PATIENCE = Duration.ofSeconds(Long.getLong("patience", 30));

  private final Supplier<List<String>> source;

  private FixtureLog(Supplier<List<String>> source) {
    this.source = source;
  }

  /** Reads a file that the app appends to. It need not exist yet. */
  public static FixtureLog of(Path file) {
    return of(() -> finishedLines(file));
  }

  /** Reads from a source that gives a copy of all lines so far. */
  public static FixtureLog of(Supplier<List<String>> source) {
    return new FixtureLog(source);
  }

  /** Returns a view without the lines that are there already. */
  public FixtureLog fromNow() {
    int seen = lines().size();
    return of(() -> lines().stream().skip(seen).toList());
  }

  public List<String> lines() {
    return source.get();
  }

  public long count(String line) {
    return lines().stream().filter(line::equals).count();
  }

  /** Waits for exactly this line. */
  public void await(String line) {
    eventually(() -> assertThat(lines()).as("the app's log").contains(line));
  }

  /** Waits for a line that a regular expression matches whole. */
  public void awaitMatch(String regex) {
    eventually(
        () ->
            assertThat(lines())
                .as("the app's log, for a line like %s", regex)
                .anyMatch(line -> line.matches(regex)));
  }

  private static void eventually(ThrowingRunnable assertion) {
    Awaitility.await()
        .pollInSameThread()
        .pollDelay(Duration.ZERO)
        .pollInterval(Duration.ofMillis(20))
        .atMost(PATIENCE)
        .untilAsserted(assertion);
  }

  private static List<String> finishedLines(Path file) {
    try {
      String text = Files.exists(file) ? new String(Files.readAllBytes(file), UTF_8) : "";
      return text.substring(0, text.lastIndexOf('\n') + 1).lines().toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
