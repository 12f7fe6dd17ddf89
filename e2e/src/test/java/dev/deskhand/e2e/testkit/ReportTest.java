package dev.deskhand.e2e.testkit;

import static dev.deskhand.testkit.DesktopAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import dev.deskhand.Action;
import dev.deskhand.Query;
import dev.deskhand.Rect;
import dev.deskhand.Role;
import dev.deskhand.Roots;
import dev.deskhand.Session;
import dev.deskhand.UiState;
import dev.deskhand.e2e.support.Checkout;
import dev.deskhand.e2e.support.Fixture;
import dev.deskhand.testkit.DesktopTest;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Lets a test fail, and reads its report in Chromium. The report stays in the build folder. */
@DesktopTest
class ReportTest {
  private static final String PASSWORD = "open-s3same";

  private static Path file;
  private static List<Throwable> failures;
  private static UiState page;

  @BeforeAll
  static void failATestAndOpenItsReport(Session session) {
    Path folder = Checkout.file("e2e/target/sample-report");
    failures = InnerRun.of(Map.of("deskhand.reports", folder.toString()), SignIn.class).failures();
    assertThat(failures).singleElement().isInstanceOf(AssertionError.class);

    file = folder.resolve(SignIn.class.getName() + ".greetsTheUser.html");
    page = session.launchBrowser(file.toUri().toString());
  }

  @Test
  void theFailureSaysWhatWasExpectedAndWhereTheReportIs() {
    Throwable failure = failures.get(0);
    assertThat(failure)
        .hasMessageContainingAll("\"Grace\"", "\"Ada\"")
        .hasStackTraceContaining(file.toUri().toString());
    assertThat(text("#failure .message")).isEqualTo(failure.getMessage().strip());
  }

  @Test
  void markupFromTheAppStaysText() {
    assertThat(text("#last-state h3")).startsWith(LocatorApp.TITLE);
    assertThat(text("#output pre")).contains("<b>signing in</b>");
    assertThat(
            evaluate("document.querySelectorAll('script, [onerror], h3 b, pre *').length").asInt())
        .isZero();
    assertThat(evaluate("document.title").asString()).startsWith("Failed: ");
  }

  @Test
  void showsEachStepWithItsOutcomeAndDiffAndTheLastOutline() {
    assertThat(text("#steps"))
        .containsSubsequence("WORKED", "Name", "Ada", "Password", "Agree", "UNKNOWN", "Sign in");
    assertThat(text("#last-state .outline")).contains("button \"Sign in\"");
  }

  @Test
  void holdsItsImagesItself() {
    assertThat(
            evaluate(
                "[...document.images].map(i => i.src.startsWith('data:') && i.naturalWidth > 0)"))
        .hasSize(9)
        .allMatch(JsonNode::asBoolean);
    assertThat(evaluate("performance.getEntriesByType('resource')")).isEmpty();
  }

  @Test
  void marksTheTargetWhereItWas() {
    JsonNode mark =
        evaluate(
            """
            (() => {
              const mark = [...document.querySelectorAll('.target')].pop();
              const image = mark.previousElementSibling;
              const box = mark.getBoundingClientRect(), frame = image.getBoundingClientRect();
              return [box.x - frame.x, box.y - frame.y, box.width, box.height]
                  .map(length => Math.round(length * image.naturalWidth / frame.width));
            })()""");

    assertThat(
            new Rect(
                mark.get(0).asInt(), mark.get(1).asInt(), mark.get(2).asInt(), mark.get(3).asInt()))
        .isEqualTo(SignIn.buttonInWindow);
  }

  @Test
  void thePasswordIsInNoneOfIt() {
    assertThat(file).content().contains("signing in").doesNotContain(PASSWORD);
  }

  private static String text(String selector) {
    return evaluate("document.querySelector('" + selector + "').textContent").asString();
  }

  private static JsonNode evaluate(String script) {
    return JsonMapper.shared().readTree(page.refresh().page().evaluate(script).json());
  }

  @Tag(InnerRun.TAG)
  @DesktopTest
  static class SignIn {
    static Rect buttonInWindow;

    @Test
    void greetsTheUser(Session session) {
      Fixture fixture = LocatorApp.launch(session);
      Roots app = fixture.roots();
      Query name = Query.role(Role.EDIT).named("Name");
      app.locate(name).act(Action.setText("Ada"));
      app.locate(Query.role(Role.EDIT).named("Password")).act(Action.type(PASSWORD));
      app.locate(Query.role(Role.CHECK_BOX)).act(Action.check());
      Rect box = app.locate(Query.button("Sign in")).one().bounds().orElseThrow();
      Rect window = app.screenshot().area();
      buttonInWindow =
          new Rect(box.x() - window.x(), box.y() - window.y(), box.width(), box.height());
      app.locate(Query.button("Sign in")).act();
      Awaitility.await().until(() -> session.launched().get(0).output().contains("signing in"));

      assertThat(app.locate(name).within(Duration.ofMillis(500))).hasValue("Grace");
    }
  }
}
