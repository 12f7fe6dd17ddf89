package dev.deskhand.e2e.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.deskhand.ActResult;
import dev.deskhand.Action;
import dev.deskhand.ActionFailedException;
import dev.deskhand.DeadlineException;
import dev.deskhand.Delivery;
import dev.deskhand.Mode;
import dev.deskhand.Roots;
import dev.deskhand.Session;
import dev.deskhand.UiState;
import dev.deskhand.e2e.support.FixtureLog;
import java.time.Duration;
import java.util.Objects;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Whatever becomes of one page, the call ends with a clear error and the others keep working. */
class BrokenPageTest {
  private static final Duration IMPATIENT = Duration.ofSeconds(3);
  private static final String BUTTON = "<button onclick=log('pressed')>Fine</button>";

  @RegisterExtension final Web web = new Web();

  /** A second session on the same browser, with a deadline that a test can afford to reach. */
  private Session impatient;

  @BeforeEach
  void attach() {
    impatient = Web.configure().callTimeout(IMPATIENT).open();
    impatient.attachBrowser(Profiles.endpointOf(web.observe().root().pid()).toString());
  }

  @AfterEach
  void detach() {
    impatient.close();
  }

  /** Opens a page with the patient session, and gives it as the impatient one sees it. */
  private UiState open(String html) {
    String url = web.site().serve(html);
    web.session().launchBrowser(url);
    return await()
        .atMost(FixtureLog.PATIENCE)
        .ignoreException(DeadlineException.class)
        .until(() -> impatient.roots().text(url).observe(Mode.SEMANTIC), Objects::nonNull);
  }

  private void assertTheOtherPageWorks() {
    web.show(BUTTON).search("Fine").act();
    web.log().await("pressed");
  }

  private UiState patiently(UiState page) {
    return web.session().roots().text(page.root().url().orElseThrow()).observe(Mode.SEMANTIC);
  }

  @Test
  void anEvaluationWithoutEndIsStopped() {
    UiState page = open("<p>Alive");

    assertThatThrownBy(() -> page.page().evaluate("Promise.resolve().then(() => { for (;;); })"))
        .isInstanceOf(ActionFailedException.class)
        .hasMessageContaining("did not end in time");

    assertThat(patiently(page).page().evaluate("6 * 7").json()).isEqualTo("42");
  }

  @Test
  void aPromiseThatNeverSettlesEndsTheCall() {
    UiState page = open("<p>Alive");

    assertThatThrownBy(() -> page.page().evaluate("new Promise(() => {})"))
        .isInstanceOf(ActionFailedException.class)
        .hasMessageContaining("did not end in time");

    assertThat(patiently(page).page().evaluate("6 * 7").json()).isEqualTo("42");
  }

  @Test
  void aServerThatNeverAnswersEndsTheCallAndLeavesThePage() {
    UiState page = open("<p>Still here");

    assertThatThrownBy(() -> page.page().navigate(web.site().silence()))
        .isInstanceOf(ActionFailedException.class)
        .hasMessageContaining("did not load in time");

    assertThat(patiently(page).outline()).contains("Still here");
  }

  @Test
  void aHandlerWithoutEndIsFlaggedAndItsPageCanBeClosed() {
    UiState page = open("<button onclick=\"log('spinning'); for (;;);\">Spin</button>");
    Roots stuck = Web.rootOf(impatient, page);

    ActResult result = page.search("Spin").act();

    web.log().await("spinning");
    assertThat(result.delivery()).as("%s", result).isEqualTo(Delivery.UNCERTAIN);
    assertThat(stuck.list()).singleElement().matches(root -> !root.isResponding());
    assertTheOtherPageWorks();
    stuck.observe().act(Action.closeRoot());
    await().atMost(FixtureLog.PATIENCE).until(() -> stuck.list().isEmpty());
  }

  @Test
  void aCrashedTabSaysSoAndCanBeClosed() {
    long browser = web.observe().root().pid();
    UiState page = open(BUTTON);
    Roots crashed = Web.rootOf(impatient, page);

    Profiles.crash(browser, page.root().url().orElseThrow());

    await().atMost(FixtureLog.PATIENCE).until(() -> !crashed.list().get(0).isResponding());
    assertThatThrownBy(() -> page.search("Fine").act()).hasMessageContaining("crashed");
    assertTheOtherPageWorks();
    crashed.observe().act(Action.closeRoot());
    await().atMost(FixtureLog.PATIENCE).until(() -> crashed.list().isEmpty());
  }
}
