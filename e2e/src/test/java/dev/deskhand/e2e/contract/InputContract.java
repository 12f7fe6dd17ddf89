package dev.deskhand.e2e.contract;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deskhand.ActResult;
import dev.deskhand.Action;
import dev.deskhand.Condition;
import dev.deskhand.MouseButton;
import dev.deskhand.Point;
import dev.deskhand.Query;
import dev.deskhand.Rect;
import dev.deskhand.State;
import dev.deskhand.UiState;
import java.util.List;

/** Focus, the keyboard and the mouse. */
interface InputContract {
  @Covers(Feature.FOCUS)
  default void movesTheFocus(App app) {
    for (Query field : List.of(Controls.CITY, Controls.NAME)) {
      ActResult result = App.unlessDidnt(app.act(field, Action.focus()));

      result.then().waitFor(Condition.appears(field.with(State.FOCUSED)));
    }
  }

  @Covers(Feature.KEYBOARD)
  default void typesIntoItsTarget(App app) {
    App.unlessDidnt(
        app.act(
            Controls.NAME,
            Action.keys("{MOD+A}{BACKSPACE}"),
            Action.type("Hi, {Zoë} @1x"),
            Action.keys("{BACKSPACE}{ENTER}")));

    app.log().await("activate Name=Hi, {Zoë} @1");
  }

  @Covers({Feature.KEYBOARD, Feature.CLICK})
  default void aBatchFollowsTheFocus(App app) {
    UiState ui = app.observe();

    App.unlessDidnt(
        ui.act(
            Action.click().on(ui.search(Controls.NAME).one().ref()),
            Action.keys("{MOD+A}Grace{TAB}{MOD+A}"),
            Action.type("Oslo")));

    app.log().await("text Name=Grace");
    app.log().await("text City=Oslo");
  }

  @Covers(Feature.CLICK)
  default void clicksAnElement(App app) {
    app.worked(app.act(Controls.SAVE, Action.click().expect(app.nextSave())), "press Save");

    assertThat(app.log().count("press Save")).isOne();
  }

  @Covers(Feature.CLICK)
  default void boundsAndClicksShareTheirCoordinates(App app) {
    UiState ui = app.observe();
    Rect box = ui.search(Controls.NOTHING).one().bounds().orElseThrow();

    App.unlessDidnt(ui.act(Action.click().at(box.x() + 8, box.y() + 8)));

    app.log().await("press Nothing");
  }

  @Covers(Feature.RIGHT_AND_DOUBLE_CLICK)
  default void rightAndDoubleClicks(App app) {
    App.unlessDidnt(app.act(Controls.PAD, Action.click(MouseButton.RIGHT)));
    app.log().await("pad right");

    App.unlessDidnt(app.act(Controls.PAD, Action.click(MouseButton.LEFT, 2)));
    app.log().await("pad double");
  }

  @Covers(Feature.DRAG)
  default void drags(App app) {
    Point middle = app.find(Controls.PAD).bounds().orElseThrow().center();

    App.unlessDidnt(app.act(Controls.PAD, Action.drag(new Point(middle.x() + 40, middle.y()))));

    app.log().await("pad drag");
  }
}
