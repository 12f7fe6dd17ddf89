package dev.deskhand.e2e.testkit;

import static dev.deskhand.testkit.DesktopAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deskhand.ActResult;
import dev.deskhand.Action;
import dev.deskhand.Delivery;
import dev.deskhand.Locator;
import dev.deskhand.Outcome;
import dev.deskhand.Query;
import dev.deskhand.Role;
import dev.deskhand.Roots;
import dev.deskhand.Session;
import dev.deskhand.UiState;
import dev.deskhand.testkit.DesktopTest;
import dev.deskhand.testkit.LocatorAssert;
import java.time.Duration;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.assertj.core.api.AbstractThrowableAssert;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Each assertion passing and failing, on one app whose controls the tests share out. */
@DesktopTest
class AssertionsTest {
  private static Roots app;

  @BeforeAll
  static void launch(Session session) {
    app = LocatorApp.launch(session).roots();
  }

  @Test
  void presenceAndVisibility() {
    assertThat(button("Late")).isAbsent().isNotVisible().hasCount(0);
    fails(button("Late"), LocatorAssert::isPresent).hasMessageContaining("to be present");

    button("Summon").act();

    assertThat(button("Late")).isVisible().isPresent();
    fails(button("Late"), LocatorAssert::isAbsent).hasMessageContaining("to be absent");
    fails(button("Late"), LocatorAssert::isNotVisible);
    assertThat(button("Item 40")).isPresent().isNotVisible();
    fails(button("Item 40"), LocatorAssert::isVisible).hasMessageContaining("offscreen");
  }

  @Test
  void enabled() {
    assertThat(button("Sleeper")).isNotEnabled();
    fails(button("Sleeper"), LocatorAssert::isEnabled).hasMessageContaining("disabled");

    button("Wake").act();

    assertThat(button("Sleeper")).isEnabled();
    fails(button("Sleeper"), LocatorAssert::isNotEnabled);
  }

  @Test
  void checked() {
    Locator agree = app.locate(Query.role(Role.CHECK_BOX));
    assertThat(agree).isNotChecked();
    fails(agree, LocatorAssert::isChecked).hasMessageContainingAll("to be checked", "Agree");

    assertThat(agree.act(Action.check())).worked().hasDelivery(Delivery.SENT);

    assertThat(agree).isChecked();
    fails(agree, LocatorAssert::isNotChecked);
    fails(button("Pay"), LocatorAssert::isNotChecked).hasMessageContaining("checkable");
  }

  @Test
  void selected() {
    Locator posts = app.locate(Query.role(Role.LIST_ITEM));

    posts.nth(1).act(Action.select());

    assertThat(posts.nth(1)).isSelected().hasText("Post 2");
    assertThat(posts.nth(0)).isNotSelected();
    fails(posts.nth(0), LocatorAssert::isSelected);
    fails(posts.nth(1), LocatorAssert::isNotSelected);
  }

  @Test
  void focusTextAndValue() {
    Locator name = field("Name");
    assertThat(name).hasValue("").hasText("");

    name.act(Action.type("Ada  100%s"));

    assertThat(name)
        .isFocused()
        .hasValue("Ada  100%s")
        .doesNotHaveValue("Ada 100%s")
        .hasText("Ada 100%s")
        .doesNotHaveText("Name")
        .containsText("100")
        .hasTextMatching(Pattern.compile("Ada \\d+.*"));
    assertThat(button("Pay")).isNotFocused().hasText("Pay");
    fails(name, it -> it.hasValue("Bob %d")).hasMessageContainingAll("Bob %d", "Ada  100%s");
    fails(name, it -> it.hasText("Ada"));
    fails(name, it -> it.doesNotHaveText("Ada 100%s"));
    fails(name, it -> it.hasTextMatching(Pattern.compile("Ada")));
    fails(name, LocatorAssert::isNotFocused);
    fails(button("Pay"), LocatorAssert::isFocused);
  }

  @Test
  void aLongValueIsJudgedWhole() {
    assertThat(field("Essay")).hasValue("word ".repeat(2_000) + "finis");

    fails(field("Essay"), it -> it.doesNotContainText("finis"));
    fails(field("Essay"), it -> it.hasValue("word ".repeat(2_000).substring(0, 4_096)));
  }

  @Test
  void aPasswordIsNeitherComparedNorQuoted() {
    fails(field("Password"), it -> it.hasValue("s3cret"))
        .hasMessageContaining("password field")
        .hasMessageNotContaining("s3cret");
    fails(field("Password"), it -> it.doesNotHaveValue("s3cret"));
  }

  @Test
  void countsAndStrictness() {
    assertThat(button("Remove")).hasCount(3).doesNotHaveCount(1);

    fails(button("Remove"), it -> it.hasCount(2)).hasMessageContainingAll("count of 2", "3");
    fails(button("Remove"), it -> it.doesNotHaveCount(3));
    fails(button("Remove"), LocatorAssert::isEnabled);
  }

  @Test
  void aNegationDoesNotPassOnAMissingElementAndNamesNearMisses() {
    fails(button("Sumon"), LocatorAssert::isNotFocused)
        .hasMessageContainingAll("Sumon", "not to be focused", "Summon");
  }

  @Test
  void partialOutlines() {
    Locator window = app.locate(Query.role(Role.WINDOW));

    assertThat(window)
        .matchesOutline(
            """
            button "Run"
            group "Grace"
              button "Remove"
            button "Pay"
            """);
    fails(window, it -> it.matchesOutline("group \"Grace\"\n  button \"Pay\""))
        .hasMessageContainingAll("line 2, button \"Pay\"", "Received");
    fails(window, it -> it.matchesOutline("button \"Pay\"\nbutton \"Run\""));
  }

  @Test
  void states() {
    UiState ui = app.observe();

    assertThat(ui)
        .hasTitle(LocatorApp.TITLE)
        .shows(Query.button("Remove"))
        .doesNotShow(Query.text("Remo"))
        .matchesOutline(ui.outline());
    fails(() -> assertThat(ui).hasTitle("Other")).hasMessageContainingAll("Other", "Locators");
    fails(() -> assertThat(ui).shows(Query.button("Sumon"))).hasMessageContaining("Summon");
    fails(() -> assertThat(ui).doesNotShow(Query.button("Pay")));
    fails(() -> assertThat(ui).matchesOutline("slider"));
  }

  @Test
  void results() {
    ActResult plain = button("Pay").act();

    assertThat(plain).hasOutcome(Outcome.UNKNOWN).hasReasonContaining(plain.reason());
    fails(() -> assertThat(plain).worked()).hasMessageContainingAll("WORKED", "UNKNOWN");
    fails(() -> assertThat(plain).hasDelivery(Delivery.NOT_SENT));
    fails(() -> assertThat(plain).hasReasonContaining("unicorn"));
  }

  private static AbstractThrowableAssert<?, ?> fails(
      Locator locator, Consumer<LocatorAssert> assertion) {
    return fails(() -> assertion.accept(assertThat(locator.within(Duration.ZERO))));
  }

  private static AbstractThrowableAssert<?, ?> fails(ThrowingCallable assertion) {
    return assertThatThrownBy(assertion).isInstanceOf(AssertionError.class);
  }

  private static Locator button(String name) {
    return app.locate(Query.button(name));
  }

  private static Locator field(String name) {
    return app.locate(Query.role(Role.EDIT).named(name));
  }
}
