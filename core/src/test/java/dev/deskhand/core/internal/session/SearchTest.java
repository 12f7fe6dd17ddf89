package dev.deskhand.core.internal.session;

import static dev.deskhand.core.internal.session.Widget.button;
import static dev.deskhand.core.internal.session.Widget.edit;
import static dev.deskhand.core.internal.session.Widget.label;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deskhand.Action;
import dev.deskhand.AmbiguousException;
import dev.deskhand.Element;
import dev.deskhand.InvalidRequestException;
import dev.deskhand.NotFoundException;
import dev.deskhand.Query;
import dev.deskhand.Role;
import dev.deskhand.State;
import dev.deskhand.UiState;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SearchTest extends OnFakeDesktop {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "save as",
        "Save  As…",
        "_Save As...",
        "Save &As:",
        "ＳＡＶＥ\u00a0ＡＳ",
        "Save As (&A)"
      })
  void aWholeNameIgnoresWhatAReaderWouldNotNotice(String name) {
    assertThat(show(button(name), button("Save")).search(Query.button("Save As")).one().name())
        .isEqualTo(name);
  }

  @Test
  void ranksWholeThenPrefixThenSubstring() {
    UiState ui =
        show(button("Auto close"), button("Close account"), button("Close"), button("Open"));
    assertThat(ui.search("close").list())
        .extracting(Element::name)
        .containsExactly("Close", "Close account", "Auto close");
  }

  @Test
  void findsAMisspellingButNeverAnotherNumber() {
    UiState ui = show(button("Preferences"), button("Item 12"));
    assertThat(ui.search("Prefrences").first().name()).isEqualTo("Preferences");
    assertThat(ui.search("Item 13").isEmpty()).isTrue();
  }

  @Test
  void aPartialMatchIsNeverPressed() {
    UiState ui = show(button("Close account"));
    assertThatThrownBy(() -> ui.search("Close").act())
        .isInstanceOf(NotFoundException.class)
        .hasMessageContaining("Near misses:\n  @e2 button \"Close account\"");
    assertThat(desktop.log).isEmpty();
    ui.search(Query.any().containing("Close")).act();
    assertThat(desktop.log).containsExactly("pressed Close account");
  }

  @Test
  void severalMatchesAreAmbiguousUnlessOnlyOneShows() {
    UiState ui =
        show(button("OK"), button("OK"), button("Next").without(State.SHOWING), button("Next"));
    assertThatThrownBy(() -> ui.search("OK").act())
        .isInstanceOf(AmbiguousException.class)
        .hasMessageContainingAll("@e2", "@e3");
    assertThat(ui.search("Next").one().is(State.SHOWING)).isTrue();
  }

  @Test
  void aControlAndItsLabelCountAsOne() {
    UiState ui =
        show(
            new Widget(Role.BUTTON, "", label("Main")),
            label("Name:").at(0, 100, 50, 20),
            edit("").at(60, 100, 90, 20));
    assertThat(ui.search("Main").one().role()).isEqualTo(Role.BUTTON);
    assertThat(ui.search("Name").one().role()).isEqualTo(Role.EDIT);
  }

  @Test
  void anUnderscoreInDataIsNoMnemonic() {
    assertThat(
            show(new Widget(Role.LIST_ITEM, "my_file"))
                .search(Query.any().named("myfile"))
                .isEmpty())
        .isTrue();
  }

  @Test
  void combinesByAncestorNearnessStateAndPattern() {
    UiState ui =
        show(
            new Widget(Role.GROUP, "Ada", button("Edit").at(100, 0, 50, 20)).at(0, 0, 200, 20),
            label("Bob").at(0, 20, 50, 20),
            button("Edit").at(100, 20, 50, 20).without(State.ENABLED));
    assertThat(ui.search(Query.button("Edit").inside(Query.text("Ada"))).one().is(State.ENABLED))
        .isTrue();
    assertThat(ui.search(Query.button("Edit").near(Query.text("Bob"))).one())
        .isEqualTo(ui.search(Query.role(Role.BUTTON).without(State.ENABLED)).one());
    assertThat(ui.search(Query.any().matching(Pattern.compile("^B.b$"))).one().role())
        .isEqualTo(Role.TEXT);
  }

  @Test
  void identityAndNumberOutliveAState() {
    FakeDesktop.Window window = desktop.open(button("A"), button("B"));
    UiState first = session.roots().observe();
    Element before = first.search("B").one();
    window.content().children.add(0, button("New"));
    UiState second = first.refresh();
    assertThat(second.search(Query.identity(before.identity())).one().ref())
        .hasToString(before.ref().toString());
    assertThatThrownBy(() -> second.act(Action.press().on(before.ref())))
        .isInstanceOf(InvalidRequestException.class)
        .hasMessageContaining("belongs to state " + first.id());
  }
}
