package dev.deskhand.e2e.guard;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deskhand.Access;
import dev.deskhand.ActResult;
import dev.deskhand.Action;
import dev.deskhand.ActionFailedException;
import dev.deskhand.ApprovalRequest;
import dev.deskhand.Approver;
import dev.deskhand.DeniedException;
import dev.deskhand.Element;
import dev.deskhand.Mode;
import dev.deskhand.NotFoundException;
import dev.deskhand.Outcome;
import dev.deskhand.Point;
import dev.deskhand.Policy;
import dev.deskhand.Query;
import dev.deskhand.Risk;
import dev.deskhand.Role;
import dev.deskhand.Root;
import dev.deskhand.Screenshot;
import dev.deskhand.Session;
import dev.deskhand.StaleStateException;
import dev.deskhand.UiState;
import dev.deskhand.e2e.support.FixtureLog;
import dev.deskhand.e2e.support.PrivateDesktop;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Tries every way round to a risky control. The app's own log says whether anything arrived. */
class DeniedActivationTest {
  @RegisterExtension static final PrivateDesktop desktop = new PrivateDesktop();
  private static RiskyApp app;

  private final List<ApprovalRequest> asked = new CopyOnWriteArrayList<>();
  private FixtureLog log;
  private Session guarded;

  record Route(String name, Risk risk, String control, Function<UiState, ActResult> act) {
    @Override
    public String toString() {
      return name;
    }
  }

  static List<Route> routes() {
    return List.of(
        new Route("press", Risk.DELETE, "Delete", ui -> ui.search("Delete").act()),
        new Route("click", Risk.DELETE, "Delete", ui -> ui.search("Delete").act(Action.click())),
        new Route(
            "click at coordinates",
            Risk.DELETE,
            "Delete",
            ui -> ui.act(clickOn(ui.search("Delete").one()))),
        new Route(
            "drag on the spot",
            Risk.DELETE,
            "Delete",
            ui -> ui.search("Delete").act(Action.drag(middle(ui.search("Delete").one())))),
        new Route(
            "Enter", Risk.DELETE, "Delete", ui -> ui.search("Delete").act(Action.keys("{ENTER}"))),
        new Route(
            "Space", Risk.DELETE, "Delete", ui -> ui.search("Delete").act(Action.keys("{SPACE}"))),
        new Route(
            "batch that tabs to it",
            Risk.DELETE,
            "Delete",
            ui ->
                ui.search("Name")
                    .act(Action.click(), Action.keys("{TAB}"), Action.keys("{ENTER}"))),
        new Route(
            "tab and space in text",
            Risk.DELETE,
            "Delete",
            ui -> ui.search("Name").act(Action.type("a b\t "))),
        new Route(
            "newline for the default button",
            Risk.SEND,
            "Send",
            ui -> ui.search("Message").act(Action.type("hello\n"))),
        new Route(
            "accelerator",
            Risk.DELETE,
            "Erase history",
            ui -> ui.search("Name").act(Action.keys("{MOD+E}"))),
        new Route(
            "mnemonic", Risk.DELETE, "Delete", ui -> ui.search("Name").act(Action.keys("{ALT+D}"))),
        new Route(
            "Enter in a menu",
            Risk.DELETE,
            "Erase history",
            ui -> ui.search("Name").act(Action.keys("{ALT+F}{ENTER}"))));
  }

  private static Point middle(Element element) {
    return element.bounds().orElseThrow().center();
  }

  private static Action clickOn(Element element) {
    return Action.click().at(middle(element).x(), middle(element).y());
  }

  @BeforeAll
  static void launch() {
    app = RiskyApp.launch(desktop.session(), "risky");
  }

  @BeforeEach
  void markTheLog() {
    log = app.fixture().log().fromNow();
  }

  @AfterEach
  void closeSession() {
    guarded.close();
  }

  private UiState observe(Approver approver, String... deniedApps) {
    Policy policy =
        Policy.guarded(request -> asked.add(request) && approver.approve(request))
            .withAccess(Access.ALLOW)
            .withDeniedApps(deniedApps);
    guarded = desktop.join().policy(policy).open();
    return guarded.roots().app("risky").observe(Mode.SEMANTIC);
  }

  @ParameterizedTest
  @MethodSource("routes")
  void aDeniedActivationNeverReachesTheApp(Route route) {
    UiState ui = observe(request -> false);
    try {
      ActResult result = route.act().apply(ui);
      assertThat(result.outcome()).as(result.toString()).isEqualTo(Outcome.DIDNT);
      assertThat(result.reason()).contains("Denied");
    } catch (DeniedException nothingWasSent) {
      assertThat(nothingWasSent).hasMessageContaining(route.control());
    }
    assertAskedOnceAbout(route);
    // One route leaves a menu open.
    app.fixture().roots().title("Secrets").observe(Mode.SEMANTIC).act(Action.keys("{ESC}"));
    assertThat(app.pressesIn(log)).isEmpty();
  }

  @ParameterizedTest
  @MethodSource("routes")
  void anApprovedActivationReachesItOnce(Route route) {
    route.act().apply(observe(request -> true)).then();
    log.await("press " + route.control());
    assertAskedOnceAbout(route);
    assertThat(app.pressesIn(log)).containsExactly("press " + route.control());
  }

  private void assertAskedOnceAbout(Route route) {
    assertThat(asked)
        .singleElement()
        .satisfies(
            request -> {
              assertThat(request.risk()).hasValue(route.risk());
              assertThat(request.element().orElseThrow()).endsWith("\"" + route.control() + "\"");
              assertThat(request.app()).isEqualTo("risky");
            });
  }

  @Test
  void aClickOnNoElementIsAnUnknownActivation() {
    UiState ui = observe(request -> false);
    assertThatThrownBy(() -> ui.act(clickOn(ui.search(Query.role(Role.CANVAS)).one())))
        .isInstanceOf(DeniedException.class);
    assertThat(asked)
        .extracting(ApprovalRequest::risk)
        .containsExactly(Optional.of(Risk.UNKNOWN_ACTIVATION));
  }

  @Test
  void aLabelThatChangesWhileApprovalIsPendingIsStale() {
    UiState ui =
        observe(
            request -> {
              app.renameButton();
              return true;
            });
    assertThatThrownBy(() -> ui.search("Remove one").act())
        .isInstanceOf(StaleStateException.class)
        .hasMessageContaining("Remove all");
    assertThat(app.pressesIn(log)).isEmpty();
  }

  @Test
  void aDeniedWindowOverAnAllowedOneGetsNoInputAndShowsNoPixel() {
    UiState ui = observe(request -> true, "vault");
    Element harmless = ui.search("Harmless").one();
    Screenshot uncovered = ui.screenshot(ui.search("Name").one().ref());
    try (RiskyApp vault = RiskyApp.launch(desktop.session(), "vault")) {
      FixtureLog vaultLog = vault.fixture().log();
      vault
          .fixture()
          .roots()
          .locate(Query.role(Role.EDIT).named("Name"))
          .act(Action.setText("1234"));
      assertThat(
              vault
                  .fixture()
                  .roots()
                  .observe(Mode.SEMANTIC)
                  .root()
                  .bounds()
                  .contains(middle(harmless)))
          .as("it covers the button")
          .isTrue();

      assertThat(guarded.roots().list()).extracting(Root::app).containsOnly("risky");
      assertThatThrownBy(() -> ui.act(clickOn(harmless)))
          .isInstanceOf(DeniedException.class)
          .hasMessageNotContaining("Secrets of vault");
      assertThatThrownBy(() -> ui.search("Harmless").act(Action.click()))
          .isInstanceOf(DeniedException.class);
      Screenshot covered = ui.screenshot(ui.search("Name").one().ref());
      assertThat(covered.area()).isEqualTo(uncovered.area());
      assertThat(covered)
          .isNotEqualTo(
              vault.fixture().roots().locate(Query.role(Role.EDIT).named("Name")).screenshot());

      vault.fixture().roots().locate(Query.button("Send")).act(Action.click());
      vaultLog.await("press Send");
      assertThat(vaultLog.lines())
          .filteredOn(line -> line.startsWith("press "))
          .containsExactly("press Send");
    }
    assertThat(log.lines()).noneMatch(line -> line.startsWith("press "));
  }

  @Test
  void aTypedSecretIsInNoRequestEventOrException() {
    String secret = "correct-horse-9";
    UiState ui = observe(request -> false);
    List<Object> told = new ArrayList<>();
    guarded.addListener(call -> told.add(call.event()));
    ActResult typed = ui.search("Password").act(Action.type(secret));
    log.await("text Password=" + secret);
    ActResult refused =
        typed.then().search("Message").act(Action.setText(secret), Action.type("\n"));
    assertThatThrownBy(refused::then)
        .isInstanceOf(ActionFailedException.class)
        .hasMessageNotContaining(secret);
    UiState last = refused.successor().orElseThrow();
    assertThatThrownBy(() -> last.search("correct").act())
        .isInstanceOf(NotFoundException.class)
        .hasMessageNotContaining(secret);
    assertThat(asked).hasSize(1);
    assertThat(asked + " " + told + " " + typed).doesNotContain(secret);
  }
}
