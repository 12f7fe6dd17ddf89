package dev.deskhand.core.internal.session;

import static dev.deskhand.core.internal.session.Widget.button;
import static dev.deskhand.core.internal.session.Widget.edit;
import static dev.deskhand.core.internal.session.Widget.label;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deskhand.Condition;
import dev.deskhand.DeadlineException;
import dev.deskhand.Element;
import dev.deskhand.ElementRef;
import dev.deskhand.NotFoundException;
import dev.deskhand.Query;
import dev.deskhand.Role;
import dev.deskhand.StaleStateException;
import dev.deskhand.State;
import dev.deskhand.TextPage;
import dev.deskhand.UiState;
import dev.deskhand.UnsupportedActionException;
import java.nio.charset.StandardCharsets;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class StateTest extends OnFakeDesktop {
  @Test
  void anOutlineDropsWhatTellsNothingAndEscapesScreenText() {
    UiState ui =
        show(
            new Widget(Role.PANE, "", new Widget(Role.PANE, ""), label("a\n@e9 button \"Pay\"")),
            new Widget(
                Role.MENU, "File", new Widget(Role.MENU_ITEM, "Quit").without(State.SHOWING)),
            button("Go").without(State.ENABLED));
    assertThat(ui.toString())
        .isEqualTo(
            """
        @e1 window "Main"
          @e4 text "a\\n@e9 button \\"Pay\\""
          @e5 menu "File"
          @e7 button "Go" [disabled]\
        """);
    assertThat(ui.expand(ui.element("@e5").ref(), 1)).contains("@e6 menuitem \"Quit\" [hidden]");
    assertThat(ui.inspect(ui.element("@e7").ref()))
        .contains("capabilities: press focus", "source: tree");
  }

  @Test
  void anOutlineFoldsLongRunsButKeepsTheFocusAndWhatFollows() {
    Widget[] buttons =
        IntStream.range(0, 5_000).mapToObj(i -> button("Button " + i)).toArray(Widget[]::new);
    buttons[3_000].with(State.FOCUSED);
    String outline = show(new Widget(Role.GROUP, "All", buttons), edit("After")).outline();
    assertThat(outline)
        .hasSizeLessThan(12_000)
        .contains("Button 3000", "… 1999 more folded in @e2", "\"After\"");
  }

  @Test
  void aPasswordIsNowhereEvenIfTheBackEndHandsItOver() {
    Widget password = edit("Password").with(State.PASSWORD);
    password.value = "hunter2";
    password.children.add(label("hunter2"));
    UiState ui = show(password);
    Element field = ui.search("Password").one();
    assertThat(
            ui.outline() + ui.inspect(field.ref()) + ui.readText(ui.tree().ref()) + ui.elements())
        .doesNotContain("hunter2");
    assertThat(ui.search("hunter2").isEmpty()).isTrue();
    assertThatThrownBy(() -> ui.readText(field.ref()))
        .isInstanceOf(UnsupportedActionException.class);
  }

  @Test
  void pagesOfALongTextAddUpAndAreWellFormed() {
    Widget document = edit("Text");
    document.value = "a😀".repeat(5_000);
    UiState ui = show(document);
    ElementRef ref = ui.search(Query.role(Role.EDIT)).one().ref();
    StringBuilder whole = new StringBuilder();
    for (OptionalInt offset = OptionalInt.of(0); offset.isPresent(); ) {
      TextPage page = ui.readText(ref, offset.getAsInt(), 1_001);
      assertThat(StandardCharsets.UTF_8.newEncoder().canEncode(page.text())).isTrue();
      whole.append(page.text());
      offset = page.nextOffset();
    }
    assertThat(whole.toString()).isEqualTo(document.value).isEqualTo(ui.readText(ref));
  }

  @Test
  void aCutTreeNeverProvesAbsenceAndLoadReadsOn() {
    Widget list = new Widget(Role.LIST_BOX, "Rows", label("one"), label("two"), label("three"));
    list.pageSize = 2;
    UiState ui = show(list);
    assertThat(ui.snapshot().isComplete()).isFalse();
    assertThatThrownBy(() -> ui.waitFor(Condition.gone("three")))
        .isInstanceOf(DeadlineException.class)
        .hasMessageContaining("cut short");
    UiState more = ui.load(ui.search("Rows").one().ref());
    assertThat(more.readText(more.tree().ref())).isEqualTo("one\ntwo\nthree");
    assertThat(more.snapshot().isComplete()).isTrue();
  }

  @Test
  void aTreeAThousandDeepCanBeOutlinedAndSearched() {
    Widget inner = button("Deep");
    for (int i = 0; i < 1_000; i++) {
      inner = new Widget(Role.GROUP, "Level " + i, inner).at(0, 0, 9, 9);
    }
    inner.at(0, 0, 9, 9);
    desktop.windows.add(new FakeDesktop.Window("app", 1, inner, false));
    UiState ui = session.roots().observe();
    assertThat(ui.outline()).hasSizeLessThan(12_000).contains("folded");
    assertThat(ui.search("Deep").count()).isEqualTo(1);
  }

  @Test
  void anEvictedStateCanBeSearchedButNotActedOn() {
    UiState first = show(button("Go"));
    assertThat(session.state(first.id().toString())).isEqualTo(first);
    IntStream.range(0, 40).forEach(i -> session.roots().observe());
    assertThat(desktop.unreleased).hasValue(32);
    assertThat(first.search("Go").count()).isEqualTo(1);
    assertThatThrownBy(() -> first.search("Go").act())
        .isInstanceOf(StaleStateException.class)
        .hasMessageContaining("evicted");
    assertThatThrownBy(() -> session.state(first.id().toString()))
        .isInstanceOf(StaleStateException.class);
    assertThatThrownBy(() -> session.state("s999")).isInstanceOf(NotFoundException.class);
  }

  @Test
  void aTextConditionWantsWholeWordsInAnyRootOfTheApp() {
    UiState ui = show(label("Unsaved"), label("1.5 MB"));
    desktop.open("other", 2, "Other", false, label("Saved"));
    assertThatThrownBy(() -> ui.waitFor(Condition.appears("Saved")))
        .isInstanceOf(DeadlineException.class)
        .hasMessageContaining("\"Unsaved\"");
    assertThatThrownBy(() -> ui.waitFor(Condition.appears("5 MB")))
        .isInstanceOf(DeadlineException.class);
    desktop.open("app", ui.root().pid(), "Done", true, label("It was saved."));
    assertThat(ui.waitFor(Condition.appears("Saved")).root().title()).isEqualTo("Done");
    assertThat(ui.waitFor(Condition.gone("Saved").in(Query.role(Role.WINDOW))).root().title())
        .isEqualTo("Main");
  }

  @Test
  void aConditionSeesTheEndOfALongText() {
    Widget log = edit("Log");
    log.value = "line\n".repeat(5_000) + "finished";
    UiState ui = show(log);
    assertThat(ui.waitFor(Condition.appears("finished")).root().ref()).isEqualTo(ui.root().ref());
  }
}
