package dev.deskhand.e2e.ocr;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deskhand.ActResult;
import dev.deskhand.Action;
import dev.deskhand.Condition;
import dev.deskhand.DeadlineException;
import dev.deskhand.Element;
import dev.deskhand.LaunchedProcess;
import dev.deskhand.Mode;
import dev.deskhand.Outcome;
import dev.deskhand.Query;
import dev.deskhand.Rect;
import dev.deskhand.Role;
import dev.deskhand.Roots;
import dev.deskhand.Session;
import dev.deskhand.Source;
import dev.deskhand.StaleStateException;
import dev.deskhand.UiState;
import dev.deskhand.UnavailableException;
import dev.deskhand.e2e.support.Checkout;
import dev.deskhand.e2e.support.Fixture;
import dev.deskhand.e2e.support.FixtureLog;
import dev.deskhand.e2e.support.PrivateDesktop;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The three modes against a GTK window whose canvas the tree says nothing about. */
class CanvasTest {
  @RegisterExtension static final PrivateDesktop desktop = new PrivateDesktop();

  private static final String TITLE = "Canvas app";
  private static final List<String> DRAWN =
      List.of("Launch", "Standing by", "Read the terms or skip ahead");

  private static Fixture app;
  private FixtureLog log;

  @BeforeAll
  static void launch() {
    String script = Checkout.file("e2e/fixtures/linux/canvas_app.py").toString();
    app =
        Fixture.launch(
            desktop.session(), Checkout.newLog("canvas"), List.of("/usr/bin/python3", script));
  }

  @BeforeEach
  void reset() {
    log = app.log().fromNow();
    app.roots().locate(Query.button("Reset")).act();
    log.await("Reset");
    app.roots().observe().waitFor(Condition.appears("Standing by"));
    log = app.log().fromNow();
  }

  private static List<String> recognized(UiState state) {
    return state.elements().stream()
        .filter(element -> element.source() == Source.OCR)
        .map(Element::name)
        .toList();
  }

  @Test
  void pressesADrawnButtonAndSeesItsDrawnReply() {
    ActResult result =
        app.roots()
            .observe()
            .search("Launch")
            .act(Action.press().expect(Condition.appears("Rocket is away")));

    assertThat(result.outcome()).isEqualTo(Outcome.WORKED);
    assertThat(log.lines()).containsExactly("clicked button");
    assertThat(recognized(result.then())).contains("Rocket is away").doesNotContain("Standing by");
  }

  @Test
  void semanticIsTheTreeAlone() {
    UiState state = app.roots().observe(Mode.SEMANTIC);

    assertThat(state.search("Mission control").count()).isOne();
    assertThat(recognized(state)).isEmpty();
    assertThat(state.capture().image()).isEmpty();
  }

  @Test
  void fusedReadsOnlyTheCanvasAndPutsItsTextInside() {
    UiState state = app.roots().observe();
    Element canvas = state.search(Query.role(Role.CANVAS)).one();

    assertThat(recognized(state)).isEqualTo(DRAWN);
    assertThat(state.capture().image()).isEmpty();
    assertThat(canvas.children())
        .hasSize(DRAWN.size())
        .allSatisfy(
            line -> {
              Rect box = line.bounds().orElseThrow();
              assertThat(line.role()).isEqualTo(Role.TEXT);
              assertThat(line.confidence().orElseThrow()).isBetween(0.7, 1.0);
              assertThat(canvas.bounds().orElseThrow().intersection(box)).isEqualTo(box);
            });
  }

  @Test
  void visualCarriesTheImageAndRepeatsNothingThatTheTreeSays() {
    UiState state = app.roots().observe(Mode.VISUAL);

    assertThat(state.capture().image().orElseThrow().area()).isEqualTo(state.root().bounds());
    assertThat(recognized(state))
        .containsExactlyInAnyOrderElementsOf(
            Stream.concat(DRAWN.stream(), Stream.of("Trial copy")).toList());
    assertThat(state.search("Mission control").one().source()).isEqualTo(Source.TREE);
  }

  @Test
  void waitsAndLocatorsTryTheWholeWindowBeforeTheyGiveUp() {
    UiState state = app.roots().observe();

    assertThat(state.search("Trial copy").isEmpty()).isTrue();
    assertThat(recognized(state.waitFor(Condition.appears("Trial copy")))).contains("Trial copy");
    assertThat(app.roots().locate("Trial copy").one().source()).isEqualTo(Source.OCR);
  }

  @Test
  void textThatOnlyTheWholeWindowShowsWasThereBeforeAndProvesNothing() {
    ActResult result =
        app.roots()
            .observe()
            .search(Query.button("Reset"))
            .act(Action.press().expect(Condition.appears("Trial copy")));

    assertThat(result.outcome()).isEqualTo(Outcome.UNKNOWN);
  }

  @Test
  void containingClicksThoseWordsOfTheLine() {
    for (String word : List.of("Read", "terms", "ahead")) {
      app.roots().locate(Query.role(Role.TEXT).containing(word)).act(Action.click());
      log.await("clicked " + word);
    }

    assertThat(log.lines()).hasSize(3);
  }

  @Test
  void refusesToClickTextWhosePixelsHaveChanged() {
    UiState before = app.roots().observe();
    // Another session stands for the user: its actions leave this session's epoch alone.
    try (Session user = desktop.join().open()) {
      user.roots().title(TITLE).observe(Mode.SEMANTIC).search(Query.button("Rename")).act();
    }
    log.await("Rename");
    app.roots().observe().waitFor(Condition.appears("Destroy"));

    assertThatThrownBy(() -> before.search("Launch").act())
        .isInstanceOf(StaleStateException.class)
        .hasMessageContaining("pixels");
    assertThat(log.lines()).containsExactly("Rename");
  }

  @Test
  void readsItsOwnPixelsWhileAnotherWindowCoversIt() {
    Roots cover =
        desktop.session().launch("xterm", "-geometry", "100x40+0+0", "-e", "echo In the way; cat");
    List<LaunchedProcess> launched = desktop.session().launched();
    try {
      Rect over = cover.observe().waitFor(Condition.appears("In the way")).root().bounds();
      UiState state = app.roots().observe().waitFor(Condition.appears("Standing by"));

      assertThat(over.intersection(state.root().bounds())).isEqualTo(state.root().bounds());
      assertThat(recognized(state)).isEqualTo(DRAWN);
      assertThat(state.screenshot().mayBeCovered()).isFalse();
    } finally {
      launched.get(launched.size() - 1).end();
    }
  }

  @Test
  void aMissingLanguageIsNamedAndProvesNothingGone() {
    try (Session session = desktop.join().ocrLanguages("klingon").open()) {
      Roots roots = session.roots().title(TITLE);
      UiState fused = roots.observe();

      assertThat(roots.observe(Mode.SEMANTIC).capture().notes()).isEmpty();
      assertThat(fused.search("Mission control").count()).isOne();
      assertThat(fused.capture().notes()).singleElement().asString().contains("klingon");
      assertThatThrownBy(() -> roots.observe(Mode.VISUAL))
          .isInstanceOf(UnavailableException.class)
          .hasMessageContaining("klingon.traineddata");
      assertThatThrownBy(
              () -> fused.waitFor(Condition.gone("Standing by").within(Duration.ofMillis(200))))
          .isInstanceOf(DeadlineException.class);
    }
  }

  @Test
  void withoutTheModuleFusedSaysSoAndVisualGivesTheRemedy() throws Exception {
    String withoutOcr =
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
            .filter(entry -> !entry.matches(".*(ocr/target/[^/]*|/deskhand-ocr-[^/]*)"))
            .collect(Collectors.joining(File.pathSeparator));
    Path output = Checkout.newLog("without-ocr");
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    ProcessBuilder child =
        new ProcessBuilder(java, "-cp", withoutOcr, BothModes.class.getName(), TITLE)
            .redirectErrorStream(true)
            .redirectOutput(output.toFile());
    child.environment().putAll(desktop.session().environment());

    assertThat(child.start().waitFor(2, TimeUnit.MINUTES)).isTrue();
    assertThat(Files.readString(output))
        .contains("Mission control")
        .doesNotContain("Standing by")
        .containsPattern("FUSED: .*No OCR.*deskhand-ocr")
        .containsPattern("VISUAL: .*Add the dependency dev.deskhand:deskhand-ocr");
  }
}
