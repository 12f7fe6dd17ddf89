package dev.deskhand.e2e.windows;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.deskhand.ActResult;
import dev.deskhand.Action;
import dev.deskhand.Desktop;
import dev.deskhand.Element;
import dev.deskhand.Mode;
import dev.deskhand.Outcome;
import dev.deskhand.Query;
import dev.deskhand.Rect;
import dev.deskhand.Role;
import dev.deskhand.RootKind;
import dev.deskhand.Roots;
import dev.deskhand.Screenshot;
import dev.deskhand.Session;
import dev.deskhand.Source;
import dev.deskhand.State;
import dev.deskhand.UiState;
import dev.deskhand.e2e.contract.Controls;
import dev.deskhand.e2e.support.Checkout;
import dev.deskhand.e2e.support.Fixture;
import java.time.Duration;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/**
 * The public chain with no double: Wine's own UI Automation, windows, input and GDI. The window is
 * a small one, since Wine fetches each property with a call of its own.
 */
@Tag("windows")
class UnderWineTest {
  private static final Query TYPED = Query.role(Role.EDIT).named("Typed");

  private static Session session;
  private static Fixture app;

  @BeforeAll
  static void start() {
    session = Desktop.configure().callTimeout(Duration.ofMinutes(2)).open();
    app = Programs.hazard(session, "form", 0);
  }

  @AfterAll
  static void stop() {
    session.close();
  }

  private static UiState observe() {
    return app.roots().observe(Mode.SEMANTIC);
  }

  @Test
  void listsAndClosesNotepad() {
    Roots notepad = session.launch("notepad.exe");
    await().atMost(Duration.ofMinutes(1)).until(() -> !notepad.list().isEmpty());
    UiState ui = notepad.observe(Mode.SEMANTIC);
    assertThat(ui.root().app()).isEqualToIgnoringCase("notepad");
    assertThat(ui.root().title()).contains("Notepad");
    assertThat(ui.root().kind()).isEqualTo(RootKind.WINDOW);
    assertThat(ui.root().nativeHandle()).isNotZero();

    ActResult closed = ui.act(Action.closeRoot());
    assertThat(closed.outcome()).as("%s", closed).isEqualTo(Outcome.WORKED);
    assertThat(notepad.list()).isEmpty();
  }

  @Test
  void observesClicksTypesAndCaptures() {
    UiState ui = observe();
    Element save = ui.search(Controls.SAVE).one();
    Element field = ui.search(TYPED).one();
    assertThat(save.states()).contains(State.ENABLED, State.SHOWING);
    assertThat(ui.search(Controls.LOCKED).one().states()).doesNotContain(State.ENABLED);
    assertThat(ui.search(Controls.VOLUME).count()).as("named by its label").isOne();

    ActResult result =
        ui.act(Action.click().on(field.ref()), Action.type("é日😀"), Action.click().on(save.ref()));
    assertThat(result.failedStep()).as("%s", result).isEmpty();
    app.log().await("text Typed=é日😀");
    app.log().await("press Save");

    Screenshot shot = result.then().screenshot();
    shot.save(Checkout.file("e2e/target/windows/form.png"));
    assertThat(shot.area()).isEqualTo(ui.root().bounds());
    assertThat(shot.mayBeCovered()).isFalse();
    Rect box = field.bounds().orElseThrow();
    assertThat(shot.crop(new Rect(box.x() + 2, box.y() + 2, 40, 20)).pixels())
        .as("dark text on a white field")
        .contains(0xFFFFFF)
        .isNotEqualTo(shot.crop(new Rect(box.x() + 100, box.y() + 2, 40, 20)).pixels());
  }

  @Test
  void readsByOcr() {
    try (Fixture form = Programs.hazard(session, "form", 0)) {
      form.roots()
          .observe(Mode.SEMANTIC)
          .search(TYPED)
          .act(Action.click(), Action.type("Invoice 4711"));
      form.log().await("text Typed=Invoice 4711");
      form.roots().observe(Mode.SEMANTIC).search(Controls.SAVE).act(Action.click());
      form.log().await("press Save");
      // Wine gives no field's value, so this can come from the pixels alone.
      Element text = form.roots().observe(Mode.VISUAL).search("Invoice 4711").one();
      assertThat(text.source()).isEqualTo(Source.OCR);
      assertThat(text.name()).isEqualTo("Invoice 4711");
    }
  }
}
