package dev.deskhand.e2e.contract;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deskhand.ActResult;
import dev.deskhand.Action;
import dev.deskhand.Delivery;
import dev.deskhand.Query;
import dev.deskhand.Range;
import dev.deskhand.Role;
import dev.deskhand.State;
import dev.deskhand.UiState;
import java.util.List;

/** Controls that hold a choice, which must read back. */
interface ChoiceContract {
  @Covers(Feature.CHECK_BOX)
  default void checksOnceAndToggles(App app) {
    UiState on = app.worked(app.act(Controls.SUBSCRIBE, Action.check()), "check Subscribe=true");
    assertThat(on.search(Controls.SUBSCRIBE).one().states()).contains(State.CHECKED);

    ActResult again = on.search(Controls.SUBSCRIBE).act(Action.check());
    App.assertWorked(again);
    assertThat(again.delivery()).isEqualTo(Delivery.NOT_SENT);

    UiState off = app.worked(app.act(Controls.SUBSCRIBE, Action.toggle()), "check Subscribe=false");
    assertThat(off.search(Controls.SUBSCRIBE).one().states()).doesNotContain(State.CHECKED);
  }

  @Covers(Feature.RADIO_BUTTON)
  default void selectsARadioButton(App app) {
    UiState after = app.worked(app.act(Controls.LARGE, Action.select()), "radio Large");

    assertThat(after.search(Controls.LARGE).one().states()).contains(State.CHECKED);
    assertThat(after.search(Controls.SMALL).one().states()).doesNotContain(State.CHECKED);
  }

  @Covers(Feature.COMBO_BOX)
  default void choosesAnOptionOfAComboBox(App app) {
    UiState after = app.worked(app.act(Controls.COLOUR, Action.select("Green")), "combo Green");

    assertThat(after.search(Controls.COLOUR).one().value()).hasValue("Green");
    app.drain();
  }

  @Covers(Feature.LIST)
  default void selectsAnItemOfAList(App app) {
    Query banana = Query.role(Role.LIST_ITEM).named("Banana");

    UiState after = app.worked(app.act(banana, Action.select()), "list Banana");
    assertThat(after.search(banana).one().states()).contains(State.SELECTED);

    after = app.worked(app.act(Controls.FRUIT, Action.select("Apple")), "list Apple");
    assertThat(after.search(banana).one().states()).doesNotContain(State.SELECTED);
  }

  @Covers(Feature.SLIDER)
  default void setsASlider(App app) {
    Range before = app.find(Controls.VOLUME).range().orElseThrow();
    assertThat(List.of(before.minimum(), before.value(), before.maximum()))
        .containsExactly(0.0, 20.0, 100.0);

    UiState after = app.worked(app.act(Controls.VOLUME, Action.setRange(70)), "slider 70");

    assertThat(after.search(Controls.VOLUME).one().range().map(Range::value)).hasValue(70.0);
  }
}
