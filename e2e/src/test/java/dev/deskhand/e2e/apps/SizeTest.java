package dev.deskhand.e2e.apps;

import static dev.deskhand.e2e.apps.Use.eventually;
import static dev.deskhand.e2e.apps.Use.on;
import static dev.deskhand.e2e.apps.Use.worked;
import static org.assertj.core.api.Assertions.assertThat;

import dev.deskhand.Action;
import dev.deskhand.Element;
import dev.deskhand.LaunchedProcess;
import dev.deskhand.Mode;
import dev.deskhand.Query;
import dev.deskhand.Role;
import dev.deskhand.State;
import dev.deskhand.TextPage;
import dev.deskhand.UiState;
import dev.deskhand.e2e.support.Fixture;
import dev.deskhand.e2e.support.FixtureLog;
import dev.deskhand.e2e.support.PrivateDesktop;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Trees and texts that are too large, too deep or not trees at all. */
class SizeTest {
  @RegisterExtension
  static final PrivateDesktop desktop =
      new PrivateDesktop(settings -> settings.callTimeout(FixtureLog.PATIENCE.multipliedBy(3)));

  private static final int DOCUMENT_LENGTH = 10_000_000;
  private static final Query TABLE = Query.role(Role.TABLE);

  private static Fixture table;
  private static Fixture document;
  private static Fixture deep;
  private static Fixture unruly;

  @BeforeAll
  static void launch() {
    table = Strain.launch(desktop.session(), "table");
    document = Strain.launch(desktop.session(), "document");
    deep = Strain.launch(desktop.session(), "deep");
    unruly = Strain.script(desktop.session(), "unruly_fixture.py");
  }

  private static Query cell(String text) {
    return Query.role(Role.CELL).named(text);
  }

  @Test
  void aTableOf50000RowsGivesThoseInViewAndTheButtonAfterIt() {
    UiState top = table.roots().observe(Mode.SEMANTIC);
    assertThat(top.search(TABLE).one().isTruncated()).isTrue();
    assertThat(top.search(cell("Row 0")).count()).isOne();
    assertThat(top.elements()).hasSizeLessThan(200);

    top.search(Query.button("Jump")).act();
    worked(on(table.roots(), cell("Row 40003")), Action.select());
    table.log().await("row Row 40003");
    on(table.roots(), cell("Row 40005")).act(Action.click());
    table.log().await("row Row 40005");

    UiState middle = table.roots().observe(Mode.SEMANTIC);
    assertThat(middle.search(cell("Row 40100")).count()).isZero();
    UiState more = middle.load(middle.search(TABLE).one().ref());
    assertThat(more.search(cell("Row 40100")).one().is(State.OFFSCREEN)).isTrue();
    assertThat(more.search(cell("Row 40003")).count()).isOne();

    more.search(cell("Row 40100")).act(Action.click());
    table.log().await("row Row 40100");
  }

  @Test
  void aDocumentOf10MegabytesIsCutAndCanBeReadToItsEnd() {
    UiState ui = document.roots().observe(Mode.SEMANTIC);
    Element text = ui.search(Query.role(Role.EDIT)).one();
    assertThat(text.value().orElseThrow()).hasSize(4_096).startsWith("000000 ééx");

    TextPage last = ui.readText(text.ref(), DOCUMENT_LENGTH - 100, 1_000);

    assertThat(last.text()).startsWith("099999 ééx");
    assertThat(last.nextOffset()).isEmpty();
  }

  @Test
  void aTree1000DeepIsReadInParts() {
    UiState ui = deep.roots().observe(Mode.SEMANTIC);
    assertThat(ui.search(Query.button("After")).count()).isOne();
    assertThat(ui.search(Query.button("Deepest")).count()).isZero();

    for (int part = 0; part < 5; part++) {
      ui =
          ui.load(
              ui.elements().stream().filter(Element::isTruncated).findFirst().orElseThrow().ref());
    }
    ui.search(Query.button("Deepest")).act();

    deep.log().await("press Deepest");
  }

  @Test
  void aCycleAnEndlessListAndWrongTypesHideNothingElse() {
    UiState ui = unruly.roots().observe(Mode.SEMANTIC);

    assertThat(ui.elements())
        .extracting(Element::name)
        .containsOnlyOnce("Unruly", "Loop", "Inner", "row0", "After");
    assertThat(ui.search(Query.role(Role.LIST_BOX)).one().isTruncated()).isTrue();
  }

  @Test
  void allOfThemFitInASmallHeap() {
    desktop
        .session()
        .launch(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-Xmx256m",
            "-XX:TieredStopAtLevel=1",
            "-cp",
            System.getProperty("java.class.path"),
            SmallHeap.class.getName());
    List<LaunchedProcess> launched = desktop.session().launched();
    LaunchedProcess reader = launched.get(launched.size() - 1);

    eventually()
        .atMost(FixtureLog.PATIENCE.multipliedBy(4))
        .until(() -> reader.exitCode().isPresent());

    assertThat(reader.exitCode()).as(reader.output()).hasValue(0);
    eventually()
        .untilAsserted(() -> assertThat(reader.output()).containsPattern("(?m)^100\\d{5}$"));
  }
}
