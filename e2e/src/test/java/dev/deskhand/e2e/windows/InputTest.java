package dev.deskhand.e2e.windows;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.sun.jna.NativeLibrary;
import dev.deskhand.ActResult;
import dev.deskhand.Action;
import dev.deskhand.Delivery;
import dev.deskhand.Desktop;
import dev.deskhand.Matches;
import dev.deskhand.Mode;
import dev.deskhand.Point;
import dev.deskhand.Query;
import dev.deskhand.Root;
import dev.deskhand.RootKind;
import dev.deskhand.UiState;
import dev.deskhand.UnavailableException;
import dev.deskhand.e2e.support.Fixture;
import dev.deskhand.spi.Command;
import dev.deskhand.spi.Keystroke;
import dev.deskhand.spi.Receipt;
import dev.deskhand.spi.RootInfo;
import dev.deskhand.spi.Verb;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Real input and pixels, which Wine delivers and draws; the double only finds the controls. */
class InputTest extends WithDouble {
  private static final int VK_CAPITAL = 0x14;
  private static final int VK_LSHIFT = 0xA0;
  private static final int MAGENTA = 0xFF00FF;

  private static final NativeLibrary USER32 = NativeLibrary.getInstance("user32");

  @Test
  void typingIsExactWithCapsLockOnAndShiftStuck() {
    String text = "yz/qa@\\_ÉÑß日本語🙂";
    Fixture app = Programs.hazard(session, "traps", 0);
    UiState ui = observe(app).search(field("Typed")).act(Action.keys("{CAPSLOCK}")).then();
    USER32.getFunction("keybd_event").invokeVoid(new Object[] {VK_LSHIFT, 0, 0, 0L});

    ui.search(field("Typed")).act(Action.type(text), Action.keys("{HOME}>{CAPSLOCK}"));

    app.log().await("text Typed=>" + text);
    for (int key : List.of(VK_LSHIFT, VK_CAPITAL)) {
      assertThat(USER32.getFunction("GetAsyncKeyState").invokeInt(new Object[] {key}) & 0x8000)
          .isZero();
    }
  }

  @Test
  void typingStopsWhenADialogTakesTheFocus() {
    Fixture app = Programs.hazard(session, "traps", 5);

    ActResult result = observe(app).search(field("Jumpy")).act(Action.type("x".repeat(20_000)));

    assertThat(result.delivery()).as("%s", result).isEqualTo(Delivery.UNCERTAIN);
    assertThat(result.reason()).contains("focus");
    Root dialog = app.roots().list().get(0);
    assertThat(dialog.title()).isEqualTo("Interruption");
    assertThat(dialog.kind()).isEqualTo(RootKind.DIALOG);
    assertThat(dialog.isModal()).isTrue();
    assertThat(app.roots().title("Hazards").list().get(0).observe(Mode.SEMANTIC).outline())
        .doesNotContain("Go on?");
  }

  @Test
  void aControlUnderAnotherIsNotClicked() {
    Fixture app = Programs.hazard(session, "traps", 0);
    assertNotSent(observe(app).search(Query.button("Under")).act(Action.click()), "\"Over\"");
    observe(app).search(Query.button("Victim")).act(Action.click());
    app.log().await("press Victim");
    assertThat(app.log().lines()).doesNotContain("press Under", "press Over");
  }

  @Test
  void aCoveredWindowTakesNoInputUntilItIsRaised() {
    Fixture below = Programs.hazard(session, "form", 0);
    Fixture above = Programs.hazard(session, "traps", 0);
    observe(above).act(Action.focusRoot()).then();
    try (Seam seam = new Seam()) {
      RootInfo root = seam.root(below.roots());
      Point save =
          observe(below).search(Query.button("Save")).one().bounds().orElseThrow().center();
      Command click = Command.builder(Verb.CLICK).addPath(save).build();
      Command keys = Command.builder(Verb.KEYS).addKeystrokes(Keystroke.typing("x")).build();

      assertThat(seam.backend.deliver(root, click, Seam.soon()))
          .isEqualTo(Receipt.notSent(save + " is covered by a window of hazards.exe"));
      assertThat(seam.backend.deliver(root, keys, Seam.soon()).delivery())
          .isEqualTo(Delivery.NOT_SENT);
      assertThat(seam.backend.capture(root, Seam.soon()).mayBeCovered())
          .as("Wine's PrintWindow is blank, which leaves the screen")
          .isTrue();
    }
    observe(below).search(Query.button("Save")).act(Action.click());
    below.log().await("press Save");
    assertThat(session.roots().list().get(0).pid()).isEqualTo(below.roots().list().get(0).pid());
    assertThat(above.log().lines()).containsExactly("ready");
  }

  @Test
  void theWheelTurnsBothWays() {
    Fixture app = Programs.hazard(session, "form", 0);
    UiState ui = observe(app);
    Point bare = ui.root().bounds().center();
    ui.act(Action.scroll(-1, 2).at(bare.x(), bare.y()));
    app.log().await("wheel right -120");
    assertThat(app.log().lines().stream().filter(line -> line.startsWith("wheel down")))
        .containsAnyOf("wheel down 120", "wheel down 240");
  }

  @Test
  void aHighlightShowsIsNoRootAndEnds() {
    Fixture app = Programs.hazard(session, "form", 0);
    Matches save = observe(app).search(Query.button("Save"));
    save.act(Action.highlight(Duration.ofMinutes(5)));
    await().untilAsserted(() -> assertThat(framed(app)).isTrue());
    assertThat(session.roots().pid(ProcessHandle.current().pid()).list()).isEmpty();

    session.close();
    session = Desktop.open();
    Fixture next = Programs.hazard(session, "form", 0);
    observe(next).search(Query.button("Save")).act(Action.highlight(Duration.ofMillis(100)));
    await().untilAsserted(() -> assertThat(framed(next)).isFalse());
  }

  private static boolean framed(Fixture app) {
    return Arrays.stream(app.roots().screenshot().pixels()).anyMatch(pixel -> pixel == MAGENTA);
  }

  @Test
  void aLockedDesktopIsNamed() {
    Fixture app = Programs.hazard(session, "form", 0);
    int allAccess = 0x1FF;
    long ours = USER32.getFunction("OpenInputDesktop").invokeLong(new Object[] {0, 0, allAccess});
    long lock =
        USER32
            .getFunction("CreateDesktopA")
            .invokeLong(new Object[] {"Lock", null, null, 0, allAccess, null});
    UiState ui = observe(app);
    assertThat(USER32.getFunction("SwitchDesktop").invokeInt(new Object[] {lock})).isNotZero();
    try {
      assertNotSent(ui.search(Query.button("Save")).act(Action.click()), "locked");
      assertThatThrownBy(app.roots()::screenshot)
          .isInstanceOf(UnavailableException.class)
          .hasMessageContaining("locked");
    } finally {
      USER32.getFunction("SwitchDesktop").invokeInt(new Object[] {ours});
    }
  }
}
