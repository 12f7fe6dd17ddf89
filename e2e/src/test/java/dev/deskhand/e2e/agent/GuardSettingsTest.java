package dev.deskhand.e2e.agent;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deskhand.ActResult;
import dev.deskhand.Action;
import dev.deskhand.AuditEvent;
import dev.deskhand.Condition;
import dev.deskhand.DeniedException;
import dev.deskhand.Mode;
import dev.deskhand.Outcome;
import dev.deskhand.Query;
import dev.deskhand.Rect;
import dev.deskhand.Risk;
import dev.deskhand.Session;
import dev.deskhand.Turn;
import dev.deskhand.UiState;
import dev.deskhand.agent.Archive;
import dev.deskhand.agent.ArchiveRecord;
import dev.deskhand.agent.AuditLog;
import dev.deskhand.agent.ToolResult;
import dev.deskhand.e2e.support.Fixture;
import dev.deskhand.e2e.support.FixtureLog;
import dev.deskhand.e2e.support.PrivateDesktop;
import dev.deskhand.e2e.support.Toolkit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The keys of the settings file that bound and record actions, each shown on a real app. */
class GuardSettingsTest {
  @RegisterExtension static final PrivateDesktop desktop = new PrivateDesktop();
  private static final String RISKY = "'highRiskKeywords': {'send': ['nothing']}";
  private static Fixture app;

  @TempDir Path folder;
  private final FixtureLog log = app.log().fromNow();
  private Guarded guarded;

  @BeforeAll
  static void launch() {
    app = Toolkit.GTK3.launch(desktop.session());
    app.roots().locate("Save").one();
  }

  @BeforeEach
  void prepare() {
    guarded = new Guarded(folder, desktop.session().environment());
  }

  @AfterEach
  void close() {
    guarded.close();
  }

  private static UiState observe(Session session) {
    return session.roots().title("Deskhand Fixture").observe(Mode.SEMANTIC);
  }

  private static ActResult press(Session session) {
    return observe(session).search("Nothing").act();
  }

  /** Counts once the app has dealt with a later press, and so with all before it. */
  private long presses() {
    FixtureLog since = log.fromNow();
    app.roots().locate("Save").act();
    since.await("press Save");
    return log.count("press Nothing");
  }

  private List<ArchiveRecord> records() {
    return Archive.of(guarded.read("")).list();
  }

  @ParameterizedTest
  @CsvSource({"per-call, 2", "allow-observation, 1", "allow, 0"})
  void accessPolicy(String access, int questions) {
    press(guarded.open("'accessPolicy': '" + access + "'"));
    assertThat(guarded.requests).hasSize(questions);
    assertThat(presses()).isOne();
  }

  @ParameterizedTest
  @CsvSource({
    "allowedApps, GTK3-Fixture, 1",
    "allowedApps, mousepad, 0",
    "deniedApps, gtk3-fixture, 0",
    "deniedApps, mousepad, 1"
  })
  void appLists(String key, String entry, int listed) {
    Session session = guarded.open("'%s': ['%s']".formatted(key, entry));
    assertThat(session.roots().title("Deskhand Fixture").list()).hasSize(listed);
  }

  @Test
  void highRiskKeywordsAndConfirmation() {
    guarded.approver = request -> false;
    assertThatThrownBy(() -> press(guarded.open(RISKY))).isInstanceOf(DeniedException.class);
    assertThat(guarded.requests)
        .singleElement()
        .satisfies(it -> assertThat(it.risk()).contains(Risk.SEND));
    assertThat(presses()).isZero();
    assertThat(records()).isEmpty();
    assertThat(AuditLog.at(folder.resolve("audit.jsonl")).latest(1))
        .map(AuditEvent::decision)
        .containsExactly(AuditEvent.Decision.DENIED);

    press(guarded.open(RISKY + ", 'highRiskConfirmation': false"));
    assertThat(presses()).isOne();
  }

  @ParameterizedTest
  @CsvSource({"true, 1", "false, 0"})
  void confirmUnknownActivations(boolean confirm, int questions) {
    UiState state = observe(guarded.open("'confirmUnknownActivations': " + confirm));
    Rect window = state.tree().bounds().orElseThrow();
    state.act(Action.click().at(window.right() - 20, window.bottom() - 20));
    assertThat(guarded.requests)
        .hasSize(questions)
        .allMatch(it -> it.risk().equals(Optional.of(Risk.UNKNOWN_ACTIVATION)));
  }

  @ParameterizedTest
  @CsvSource({"off, 0", "after-action, 1", "before-and-after, 2"})
  void automaticScreenshots(String mode, int images) {
    Model model = new Model(guarded.open("'automaticScreenshots': '" + mode + "'"));
    model.observe("Deskhand Fixture", "semantic");
    ToolResult result =
        model.attempt(
            "act_ui", "{'stateId': $S, 'actions': [{'action': 'press', 'ref': <button Nothing>}]}");
    assertThat(result.images()).hasSize(images);
    assertThat(result.text().lines().filter(line -> line.startsWith("image "))).hasSize(images);
  }

  @Test
  void screenshotBudgets() {
    String after = "'automaticScreenshots': 'after-action', ";
    Session once = guarded.open(after + "'maxAutomaticScreenshotsPerTurn': 1");
    for (int turns = 0; turns < 2; turns++) {
      try (Turn turn = once.beginTurn()) {
        assertThat(press(once).screenshotAfter()).isPresent();
        assertThat(press(once).screenshotAfter()).isEmpty();
      }
    }
    assertThat(
            press(guarded.open(after + "'maxAutomaticScreenshotBytesPerTurn': 100"))
                .screenshotAfter())
        .isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"off, 0", "high-risk, 1", "all-control, 2"})
  void archiveMode(String mode, int kept) {
    Session session = guarded.open(RISKY + ", 'archiveMode': '" + mode + "'");
    press(session);
    observe(session).search("Save").act();
    assertThat(records()).hasSize(kept);
  }

  @ParameterizedTest
  @CsvSource({"true", "false"})
  void aRecordShowsTheWindowBeforeAndAfter(boolean pin) throws IOException {
    Session session =
        guarded.open("'highRiskKeywords': {'upload': ['save']}, 'archiveAutoPinHighRisk': " + pin);
    UiState state = observe(session);
    state
        .search("Save")
        .act(
            Action.press()
                .expect(Condition.appears("Saved " + (app.log().count("press Save") + 1))));
    ArchiveRecord kept = records().get(0);
    assertThat(kept.isPinned()).isEqualTo(pin);
    assertThat(kept.event().element()).contains("button \"Save\"");
    Path before = kept.before().orElseThrow();
    assertThat(ImageIO.read(before.toFile()).getWidth()).isEqualTo(state.root().bounds().width());
    assertThat(kept.after()).isPresent();
  }

  @Test
  void archiveMaxBytes() {
    press(guarded.open("'archiveMode': 'all-control'"));
    long one = records().get(0).bytes();
    Session session =
        guarded.open("'archiveMode': 'all-control', 'archiveMaxBytes': " + one * 5 / 2);
    String oldest = records().get(0).id();
    press(session);
    press(session);
    assertThat(records()).map(ArchiveRecord::id).hasSize(2).doesNotContain(oldest);
  }

  @Test
  @Timeout(100)
  void toolCallTimeoutMs() {
    Session session = guarded.open(RISKY + ", 'toolCallTimeoutMs': 4000");
    CompletableFuture<Boolean> never = new CompletableFuture<>();
    guarded.approver = request -> never.join();
    assertThatThrownBy(() -> press(session)).hasMessageContaining("did not answer");
    never.complete(true);
    assertThat(presses()).isZero();
  }

  @Test
  void aFullDiskIsReportedAndChangesNoOutcome() throws IOException {
    Files.createFile(folder.resolve("file"));
    Session session =
        guarded.open(
            "'auditLog': '/dev/full', 'archiveMode': 'all-control', 'archiveDir': 'file/archive'");
    try (Warnings warnings = new Warnings()) {
      ActResult result = observe(session).search(Query.text("Large")).act(Action.select());
      assertThat(result.outcome()).isEqualTo(Outcome.WORKED);
      assertThat(warnings.text()).contains("audit log /dev/full", "the archive " + folder);
    }
    log.await("radio Large");
  }

  @Test
  void aTypedSecretIsInNoRequestLogRecordOrError() throws IOException {
    String secret = "tr0ub4dor";
    Model model =
        new Model(guarded.open("'accessPolicy': 'per-call', 'archiveMode': 'all-control'"));
    model.observe("Deskhand Fixture", "semantic");
    StringBuilder told = new StringBuilder();
    try (Warnings warnings = new Warnings()) {
      told.append(
          model.act("{'action': 'setText', 'ref': <edit Password>, 'text': '" + secret + "'}"));
      told.append(
          model.act("{'action': 'typeText', 'ref': <edit Password>, 'text': '" + secret + "'}"));
      model.act("{'action': 'typeText', 'ref': <edit Name>, 'text': 'plain " + secret + "x'}");
      model.act("{'action': 'setText', 'ref': <edit Code>, 'text': 'failing " + secret + "y'}");
      for (String wrong : List.of("'%s\\u0007'", "%s", "['%s']")) {
        String action = "{'action': 'typeText', 'text': " + wrong.formatted(secret) + "}";
        ToolResult error = model.attempt("act_ui", "{'stateId': $S, 'actions': [" + action + "]}");
        assertThat(error.isError()).isTrue();
        told.append(error.text());
      }
      told.append(guarded.requests).append(warnings.text());
    }
    log.await("text Password=" + secret);
    assertThat(records()).hasSize(4);
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        told.append(Files.readString(file, ISO_8859_1));
      }
    }
    assertThat(told.toString().toLowerCase(Locale.ROOT).contains(secret)).isFalse();
  }
}
