package dev.deskhand.e2e.agent;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.deskhand.Action;
import dev.deskhand.LaunchedProcess;
import dev.deskhand.Session;
import dev.deskhand.Turn;
import dev.deskhand.UnavailableException;
import dev.deskhand.e2e.support.FixtureLog;
import dev.deskhand.e2e.support.PrivateDesktop;
import dev.deskhand.e2e.support.Toolkit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.awaitility.core.ConditionFactory;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The keys of the settings file for launching, cleaning up and reconnecting. */
@Timeout(300)
class SessionSettingsTest {
  private static final ConditionFactory PATIENTLY =
      await().atMost(FixtureLog.PATIENCE).pollInterval(Duration.ofMillis(20));

  @TempDir Path folder;
  private Session desktop;
  private Guarded guarded;

  /** Each test has its own, since some break it. */
  @BeforeEach
  void openDesktop() {
    desktop = PrivateDesktop.configure().open();
    guarded = new Guarded(folder, desktop.environment());
  }

  @AfterEach
  void close() {
    guarded.close();
    desktop.close();
  }

  @Test
  void cwdEnvAndCleanupGraceMs() throws IOException {
    Path work = Files.createDirectory(folder.resolve("work"));
    String script =
        "trap 'sleep 2; echo $GREETING > $0; exit' TERM; echo up; while :; do sleep 0.1; done";
    for (int grace : List.of(0, 60_000)) {
      Session session =
          guarded.open("'cwd': 'work', 'env': {'GREETING': 'hello'}, 'cleanupGraceMs': " + grace);
      session.launch("sh", "-c", script, "farewell-" + grace);
      LaunchedProcess shell = session.launched().get(0);
      PATIENTLY.until(() -> shell.output().contains("up"));
      session.close();
    }
    assertThat(work.resolve("farewell-0")).doesNotExist();
    assertThat(work.resolve("farewell-60000")).hasContent("hello");
  }

  @Test
  void cleanupOnTurnEndAndCleanupTimeoutMs() throws Exception {
    Toolkit.GTK3.launch(desktop).roots().locate("Save").one();
    Session tidy = guarded.open("'cleanupTimeoutMs': 600000");
    Session untidy = guarded.open("'cleanupOnTurnEnd': false");
    Session hasty = guarded.open("'cleanupTimeoutMs': 100");
    long bare = visibleFrames();
    highlight(tidy).close();
    PATIENTLY.until(() -> visibleFrames() == bare);
    highlight(untidy).close();
    assertThat(visibleFrames()).isGreaterThan(bare);

    Turn patient = highlight(tidy);
    Turn impatient = highlight(hasty);
    String display = Long.toString(xServer().pid());
    run("kill", "-STOP", display);
    CompletableFuture<Void> waiting = CompletableFuture.runAsync(patient::close);
    try (Warnings warnings = new Warnings()) {
      impatient.close();
      assertThat(warnings.text()).contains("DeadlineException");
      assertThat(waiting).isNotDone();
    } finally {
      run("kill", "-CONT", display);
    }
    waiting.join();
  }

  private static Turn highlight(Session session) {
    Turn turn = session.beginTurn();
    session.roots().locate("Save").act(Action.highlight(Duration.ofMinutes(5)));
    return turn;
  }

  /** A highlight is made of nameless windows, directly under the root, of more than a pixel. */
  private long visibleFrames() throws IOException, InterruptedException {
    return run("xwininfo", "-root", "-children")
        .lines()
        .filter(line -> line.contains("(has no name)") && !line.contains(" 1x1+"))
        .count();
  }

  @Test
  void reconnect() {
    String address = "unix:path=" + folder.resolve("bus");
    String bus = "'env': {'AT_SPI_BUS_ADDRESS': '" + address + "'}, 'reconnect': ";
    LaunchedProcess first = startAccessibilityBus(address);
    Session eager = guarded.open(bus + "{'initialDelayMs': 20, 'maxDelayMs': 200}");
    Session disabled = guarded.open(bus + "{'enabled': false}");
    Session slow = guarded.open(bus + "{'initialDelayMs': 3600000, 'maxDelayMs': 3600000}");
    Session capped =
        guarded.open(bus + "{'initialDelayMs': 1, 'maxDelayMs': 2, 'maxAttempts': 30}");

    first.end();
    PATIENTLY.untilAsserted(() -> assertLost(eager, "next attempt"));
    PATIENTLY.untilAsserted(() -> assertLost(slow, "next attempt"));
    // Without the cap the delays would add up to days.
    PATIENTLY.untilAsserted(() -> assertLost(capped, "After 30 attempts"));

    startAccessibilityBus(address);
    PATIENTLY.ignoreException(UnavailableException.class).until(() -> eager.roots().list() != null);
    Toolkit.GTK3.launch(eager).roots().locate("Save").one();
    assertLost(disabled, "After 0 attempts");
    assertLost(slow, "next attempt");
    assertLost(capped, "After 30 attempts");
  }

  private LaunchedProcess startAccessibilityBus(String address) {
    desktop.launch(
        "env",
        "AT_SPI_BUS_ADDRESS=" + address,
        "dbus-daemon",
        "--config-file=/usr/share/defaults/at-spi2/accessibility.conf",
        "--nofork",
        "--print-address",
        "--address=" + address);
    LaunchedProcess bus = desktop.launched().get(desktop.launched().size() - 1);
    PATIENTLY.until(() -> bus.output().contains("guid="));
    return bus;
  }

  @Test
  void failOnStartupError() {
    String noDisplay = "'env': {'DISPLAY': ''}";
    assertThatThrownBy(() -> guarded.open(noDisplay)).isInstanceOf(UnavailableException.class);
    Session lenient = guarded.open(noDisplay + ", 'failOnStartupError': false");
    assertThatThrownBy(() -> lenient.launch("true")).isInstanceOf(UnavailableException.class);
  }

  private static void assertLost(Session session, String message) {
    assertThatThrownBy(() -> session.roots().list())
        .isInstanceOf(UnavailableException.class)
        .hasMessageContaining(message);
  }

  /** Finds the X server that this test's own desktop started. */
  private ProcessHandle xServer() {
    String cookie = desktop.environment().get("XAUTHORITY");
    return ProcessHandle.current()
        .children()
        .filter(child -> child.info().commandLine().orElse("").contains("-auth " + cookie))
        .findFirst()
        .orElseThrow();
  }

  private String run(String... command) throws IOException, InterruptedException {
    ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
    builder.environment().putAll(desktop.environment());
    Process process = builder.start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(output).isZero();
    return output;
  }
}
