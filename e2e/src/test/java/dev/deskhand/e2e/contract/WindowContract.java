package dev.deskhand.e2e.contract;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deskhand.ActResult;
import dev.deskhand.Action;
import dev.deskhand.Condition;
import dev.deskhand.Delivery;
import dev.deskhand.Matches;
import dev.deskhand.Outcome;
import dev.deskhand.Query;
import dev.deskhand.Role;
import dev.deskhand.UiState;

/** Menus, dialogs and closing. */
interface WindowContract {
  @Covers(Feature.MENU)
  default void opensAMenuAndPressesAnItem(App app) {
    ActResult opened = app.act(Query.text("File"), Action.press().expect(App.appears("Export")));
    App.assertWorked(opened);

    ActResult chosen =
        opened
            .then()
            .waitFor(App.appears("Export"))
            .search(Query.role(Role.MENU_ITEM).named("Export"))
            .act(Action.press().expect(App.appears("Exported")));

    App.assertWorked(chosen);
    app.log().await("menu Export");
    app.observe().waitFor(Condition.gone("Export"));
  }

  @Covers(Feature.MODAL_DIALOG)
  default void answersAModalDialog(App app) {
    UiState dialog = openDialog(app);

    App.assertWorked(
        dialog.search(Query.button("Yes")).act(Action.press().expect(App.appears("Deleted"))));

    app.log().await("dialog Yes");
    app.observe().waitFor(Condition.gone("Delete everything"));
  }

  @Covers(Feature.MODAL_DIALOG)
  default void aControlBehindAModalDialogIsNotPressed(App app) {
    UiState owner = app.observe();
    openDialog(app);

    // A page drops what a modal dialog makes inert, which is as honest as refusing it.
    Matches save = owner.refresh().search(Controls.SAVE);
    if (!save.isEmpty()) {
      ActResult result = save.act();
      assertThat(result.outcome()).as("%s", result).isEqualTo(Outcome.DIDNT);
      assertThat(result.delivery()).isEqualTo(Delivery.NOT_SENT);
    }

    App.assertWorked(app.act(Query.button("No"), Action.press().expect(App.appears("Kept"))));
    app.log().await("dialog No");
    assertThat(app.log().lines()).doesNotContain("press Save");
    app.observe().waitFor(Condition.gone("Delete everything"));
  }

  @Covers(Feature.CLOSE_ROOT)
  default void closesTheWindow(App app) {
    app.spend();

    ActResult result = app.observe().act(Action.closeRoot());

    App.assertWorked(result);
    assertThat(result.successor()).isEmpty();
    app.log().await("closed");
    assertThat(app.roots().list()).isEmpty();
  }

  /** Returns what observing the app gives once the dialog is up, which has to be the dialog. */
  private static UiState openDialog(App app) {
    app.worked(
        app.act(Controls.DELETE, Action.press().expect(App.appears("Delete everything"))),
        "press Delete");
    return app.observe();
  }
}
