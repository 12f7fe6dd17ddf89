package dev.deskhand.e2e.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deskhand.ActResult;
import dev.deskhand.Action;
import dev.deskhand.Element;
import dev.deskhand.ElementRef;
import dev.deskhand.State;
import dev.deskhand.UiState;
import dev.deskhand.UnsupportedActionException;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Setting and reading text. */
interface TextContract {
  @Covers(Feature.SET_TEXT)
  default void setsReplacesAndClearsText(App app) {
    for (String text : List.of("Ada Lovelace", "Éß 日本語 <&>", "")) {
      UiState after = app.worked(app.act(Controls.NAME, Action.setText(text)), "text Name=" + text);

      assertThat(after.search(Controls.NAME).one().value().orElse("")).isEqualTo(text);
    }
  }

  @Covers({Feature.SET_TEXT, Feature.SUPPLEMENTARY_TEXT})
  default void setsTextBeyondTheBasicPlane(App app) {
    UiState after = app.worked(app.act(Controls.NAME, Action.setText("a😀b")), "text Name=a😀b");

    assertThat(after.search(Controls.NAME).one().value()).hasValue("a😀b");
  }

  @Covers(Feature.MULTI_LINE_TEXT)
  default void readsAndSetsSeveralLines(App app) {
    UiState ui = app.observe();
    Element notes = ui.search(Controls.NOTES).one();
    assertThat(notes.states()).contains(State.MULTI_LINE);
    assertThat(ui.readText(notes.ref()).lines()).containsExactly("first line", "second line");

    UiState after =
        app.worked(ui.act(Action.setText("one\ntwo").on(notes.ref())), "text Notes=one\\ntwo");

    ElementRef changed = after.search(Controls.NOTES).one().ref();
    assertThat(after.readText(changed).lines()).containsExactly("one", "two");
    assertThat(after.readText(changed, 1, 2).text()).isEqualTo("ne");
  }

  @Test
  default void aPasswordIsInNoState(App app) {
    UiState ui = app.observe();

    assertThat(ui.elements())
        .allSatisfy(
            element ->
                assertThat(ui.inspect(element.ref()) + element.name() + element.value() + element)
                    .doesNotContain("s3cret"));
    assertThat(ui.outline() + ui.readText(ui.tree().ref())).doesNotContain("s3cret");
  }

  @Covers(Feature.PASSWORD)
  default void fillsAPasswordWithoutShowingIt(App app) {
    ActResult result = App.unlessDidnt(app.act(Controls.PASSWORD, Action.setText("new-s3cret")));

    app.log().await("text Password=new-s3cret");
    UiState after = result.then();
    Element field = after.search(Controls.PASSWORD).one();
    assertThat(field.states()).contains(State.PASSWORD);
    assertThat(field.value()).isEmpty();
    assertThat(result + after.outline() + after.inspect(field.ref())).doesNotContain("s3cret");
    assertThatThrownBy(() -> after.readText(field.ref()))
        .isInstanceOf(UnsupportedActionException.class);
  }
}
