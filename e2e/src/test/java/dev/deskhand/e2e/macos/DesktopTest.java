package dev.deskhand.e2e.macos;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.deskhand.Action;
import dev.deskhand.Element;
import dev.deskhand.Mode;
import dev.deskhand.MouseButton;
import dev.deskhand.Query;
import dev.deskhand.Rect;
import dev.deskhand.Role;
import dev.deskhand.Root;
import dev.deskhand.RootKind;
import dev.deskhand.Screenshot;
import dev.deskhand.State;
import dev.deskhand.UiState;
import dev.deskhand.e2e.contract.App;
import dev.deskhand.e2e.support.Checkout;
import dev.deskhand.e2e.support.FixtureLog;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Roots, displays and controls that are particular to macOS. */
class DesktopTest extends OnTheDouble {
  @Test
  void anAppIsFoundByItsBundleId() {
    launch("Plain");

    Root root = session.roots().app("dev.deskhand.fixture").observe(Mode.SEMANTIC).root();

    assertThat(root.app()).isEqualTo("Plain");
    assertThat(root.executable()).hasValue("fixture");
    assertThat(root.nativeHandle()).isPositive();
    assertThat(root.isFocused()).isTrue();
  }

  @Test
  void aSheetIsAModalRootThatGuardsItsWindow() {
    MacDouble.Played app = launch("Gallery");
    UiState owner = app.observe();
    owner.search(Query.button("Sheet")).act();

    Root sheet = app.observe().root();
    assertThat(sheet.kind()).isEqualTo(RootKind.SHEET);
    assertThat(sheet.isModal() && sheet.isFocused()).isTrue();
    assertNotSent(owner.refresh().search(SAVE).act(), "modal");

    App.assertWorked(app.observe().act(Action.closeRoot()));
    app.log().await("dialog No");
  }

  @Test
  void aPopoverIsARoot() {
    MacDouble.Played app = launch("Gallery");
    app.act(Query.button("Popover"), Action.press());

    app.roots().kind(RootKind.POPOVER).observe(Mode.SEMANTIC).search("Share").act(Action.click());

    app.log().await("press Share");
  }

  @Test
  void aContextMenuIsARoot() {
    MacDouble.Played app = launch("Gallery");
    app.act(Query.role(Role.IMAGE), Action.click(MouseButton.RIGHT));

    app.roots().kind(RootKind.MENU).observe(Mode.SEMANTIC).search("Rotate").act();

    app.log().await("menu Rotate");
    assertThat(app.roots().list()).hasSize(1);
  }

  @Test
  void theMenuBarOpensClosesAndTellsItsShortcuts() {
    MacDouble.Played app = launch("Plain");

    UiState open = app.act(Query.text("File"), Action.expand()).then();
    assertThat(open.search(Query.role(Role.MENU_ITEM)).one().shortcuts())
        .containsExactly("Shift+Meta+E");

    App.assertWorked(app.act(Query.text("File"), Action.collapse()));
    assertThat(app.observe().search("Export").one().states()).doesNotContain(State.SHOWING);
  }

  @Test
  void anItemOfAClosedMenuIsPressedWithoutTheFocus() {
    MacDouble.Played app = launch("Plain");
    MacDouble.Played front = launch("Front");

    app.act(Query.role(Role.MENU_ITEM).named("Export"), Action.press().headless());

    assertThat(app.log().lines()).contains("menu Export");
    assertThat(front.observe().root().isFocused()).isTrue();
  }

  @Test
  void switchesAndDisclosureTrianglesReadBack() {
    MacDouble.Played app = launch("Gallery");

    App.assertWorked(app.act(Query.role(Role.CHECK_BOX).named("Wi-Fi"), Action.check()));
    App.assertWorked(app.act(Query.button("More"), Action.expand()));

    assertThat(app.log().lines()).contains("check Wi-Fi=true", "check More=true");
  }

  @Test
  void textKeepsANulAndALoneSurrogate() {
    Element odd = launch("Gallery").observe().search(Query.role(Role.EDIT).named("Odd")).one();

    assertThat(odd.value()).hasValue("a\0b" + (char) 0xD83D + "c");
  }

  @Test
  void electronIsSwitchedOnAndWaitedFor() {
    assertThat(launch("Electron").observe().search(Query.button("Send")).count()).isOne();
  }

  @Test
  void pixelsFollowTheDisplayThatAWindowIsOn() throws IOException {
    MacDouble.Played app = launch("Gallery");
    assertPixelsAgree(app, new Rect(200, 120, 1400, 960))
        .save(Checkout.file("e2e/target/macos/window.png"));

    app.play("move to the second display");
    assertPixelsAgree(app, new Rect(-3840 + 520, 60, 700, 480));

    app.act(SAVE, Action.highlight(Duration.ofMillis(250)));
    assertThat(Files.readAllLines(Path.of("/tmp/highlights")))
        .endsWith("=-1270.0 =100.0 =100.0 =20.0 =0.25");
    assertThat(app.log().count("press Save")).isEqualTo(2);
  }

  @Test
  void aWindowThatCannotBeCapturedAloneComesFromTheScreen() {
    Screenshot shot = launch("Plain").observe().screenshot();

    assertThat(shot.area()).isEqualTo(new Rect(200, 120, 1400, 960));
    assertThat(shot.mayBeCovered()).isTrue();
  }

  @Test
  void aMinimisedWindowIsListedAndFocusingBringsItBack() {
    MacDouble.Played app = launch("Plain");
    UiState ui = app.observe();
    app.play("minimize");
    assertThat(app.roots().list()).extracting(Root::isShowing).containsExactly(false);

    ui.refresh().act(Action.focusRoot());

    assertThat(app.roots().list()).extracting(Root::isShowing).containsExactly(true);
  }

  @Test
  void notificationsArriveOnOurOwnRunLoop() {
    MacDouble.Played app = launch("Plain");
    app.observe();
    long before = MacDouble.get("notifications");

    app.play("press", "Save");

    await().atMost(FixtureLog.PATIENCE).until(() -> MacDouble.get("notifications") > before);
  }

  private static Screenshot assertPixelsAgree(MacDouble.Played app, Rect window) {
    app.paint();
    UiState ui = app.observe();
    Element save = ui.search(SAVE).one();
    Screenshot whole = ui.screenshot();
    int[] button = ui.screenshot(save.ref()).pixels();

    assertThat(List.of(ui.root().bounds(), whole.area())).containsOnly(window);
    assertThat(whole.mayBeCovered()).isFalse();
    assertThat(List.of(button[0], button[button.length - 1])).containsOnly(0xFF0000);
    App.unlessDidnt(ui.act(Action.click().on(save.ref())));
    return whole;
  }
}
