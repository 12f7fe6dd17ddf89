package dev.deskhand.e2e.macos;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deskhand.ActResult;
import dev.deskhand.Action;
import dev.deskhand.Delivery;
import dev.deskhand.Mode;
import dev.deskhand.Point;
import dev.deskhand.Query;
import dev.deskhand.Role;
import dev.deskhand.RootKind;
import dev.deskhand.UiState;
import dev.deskhand.UnsupportedActionException;
import dev.deskhand.e2e.contract.Controls;
import org.junit.jupiter.api.Test;

/** Real input goes exactly where it was meant to, or nowhere. */
class InputTest extends OnTheDouble {
  @Test
  void textAndChordsAreExactInEveryLayout() {
    // The emoji straddles the end of the first event's twenty units.
    String text = "yz/qa@\\_ÉÑß日本語 abcd🙂 and enough to need a third event";
    for (int layout = 0; layout < 3; layout++) {
      MacDouble.set("layout", layout);
      MacDouble.Played app = launch("Plain");

      app.act(NAME, Action.type(text), Action.keys("{MOD+Z}{MOD+SHIFT+Q}{CTRL+ALT+A}"));

      assertThat(app.log().lines())
          .endsWith(
              "text Name=" + text,
              "chord command z",
              "chord shift command q",
              "chord control option a")
          .noneMatch(line -> line.contains("unprintable"));
    }
  }

  @Test
  void typingStopsWhenAnotherAppTakesTheFocus() {
    MacDouble.Played other = launch("Other");
    MacDouble.Played app = launch("Plain");
    MacDouble.set("keys_until_focus_moves", 1);

    ActResult result = app.act(NAME, Action.type("x".repeat(100)));

    assertThat(result.delivery()).as("%s", result).isEqualTo(Delivery.UNCERTAIN);
    assertThat(app.log().lines()).containsExactly("ready", "text Name=" + "x".repeat(20));
    assertThat(other.log().lines()).containsExactly("ready");
  }

  @Test
  void aWindowUnderAnotherIsRaisedBeforeItIsClicked() {
    MacDouble.Played under = launch("Under");
    MacDouble.Played over = launch("Over");

    under.act(SAVE, Action.click());

    assertThat(under.log().lines()).contains("press Save");
    assertThat(over.log().lines()).containsExactly("ready");
  }

  @Test
  void aClickThatWouldLandOnSomethingElseIsNotSent() {
    MacDouble.Played app = launch("Gallery");
    app.play("press", "Popover");

    ActResult result =
        app.roots()
            .kind(RootKind.WINDOW)
            .observe(Mode.SEMANTIC)
            .search(Query.role(Role.LIST_ITEM).named("Row 1"))
            .act(Action.click());

    assertNotSent(result, "covered");
    assertThat(app.log().lines()).doesNotContain("press Share", "list Row 1");
  }

  @Test
  void theWheelTurnsTheRightWay() {
    MacDouble.Played app = launch("Fixture");
    UiState ui = app.observe();
    Point list = ui.search(Controls.ROWS).one().bounds().orElseThrow().center();

    ui.act(Action.scroll(0, 2).at(list.x(), list.y()));

    assertThat(app.log().lines()).endsWith("scrolled 30", "scrolled 60");
  }

  @Test
  void aKeyThatAMacLacksIsRefusedBeforeAnyIsSent() {
    MacDouble.Played app = launch("Plain");

    assertThatThrownBy(() -> app.act(NAME, Action.keys("a{F24}")))
        .isInstanceOf(UnsupportedActionException.class)
        .hasMessageContaining("F24");
    assertThat(app.log().lines()).containsExactly("ready");
  }
}
