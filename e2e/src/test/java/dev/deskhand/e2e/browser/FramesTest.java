package dev.deskhand.e2e.browser;

import static dev.deskhand.e2e.browser.Web.assertRefused;
import static dev.deskhand.e2e.browser.Web.edit;
import static dev.deskhand.e2e.browser.Web.worked;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.deskhand.Action;
import dev.deskhand.Condition;
import dev.deskhand.Delivery;
import dev.deskhand.Element;
import dev.deskhand.Query;
import dev.deskhand.Rect;
import dev.deskhand.Role;
import dev.deskhand.State;
import dev.deskhand.UiState;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** One tree across frames. */
class FramesTest {
  private static final String BUTTON =
      """
      <body style="margin: 0">
      <button style="position: absolute; left: 10px; top: 20px; width: 80px; height: 40px;
          border: 0; background: #00f; color: #00f" onclick="log('pressed')">Inner</button>
      <input aria-label=Field oninput="log(value)" style="margin-top: 70px">""";

  @RegisterExtension final Web web = new Web();

  private static String frame(String url, String style) {
    return "<iframe src='%s' style='position: absolute; border: 0; %s'></iframe>"
        .formatted(url, style);
  }

  @Test
  void boundsAddUpThroughNestedFramesOfOtherSitesAndMatchTheScreenshot() {
    String inner = frame(web.site().serve(BUTTON), "left: 30px; top: 40px; padding: 3px");
    UiState ui =
        web.show(
            frame(
                web.site().serveCrossSite(inner),
                "left: 100px; top: 200px; width: 400px; height: 300px; border: 5px solid"));

    Element button = ui.search(Query.button("Inner")).one();

    assertThat(button.bounds()).hasValue(new Rect(148, 268, 80, 40));
    await()
        .untilAsserted(() -> assertThat(ui.screenshot(button.ref()).pixels()).containsOnly(0xFF));
    ui.search(Query.button("Inner")).act();
    web.act(edit("Field"), Action.setText("set"), Action.type("!"));
    assertThat(web.log().lines()).containsExactly("pressed", "set", "set!");
  }

  @Test
  void aScaledFrameFarDownThePageIsScrolledToAndHit() {
    UiState ui =
        web.show(
            frame(
                web.site().serveCrossSite(BUTTON),
                "left: 0; top: 3000px; transform: scale(0.5); transform-origin: 0 0"));

    Element button = ui.search(Query.button("Inner")).one();

    assertThat(button.bounds()).hasValue(new Rect(5, 3010, 40, 20));
    assertThat(button.states()).contains(State.OFFSCREEN);
    assertThat(ui.search(Query.button("Inner")).act().delivery()).isEqualTo(Delivery.SENT);
    web.log().await("pressed");
  }

  @Test
  void somethingInTheOuterPageCoversAFrame() {
    web.show(
        frame(web.site().serveCrossSite(BUTTON), "")
            + "<div style='position: fixed; inset: 0'>Veil</div>");

    assertRefused(web.act(Query.button("Inner"), Action.press()), "covered by", "Veil");
    assertThat(web.log().lines()).isEmpty();
  }

  @Test
  void aSandboxedFrameWithoutScriptsCanBeOperated() {
    web.show("<iframe sandbox srcdoc='<label><input type=checkbox> Agree</label>'></iframe>");

    worked(web.act(Query.role(Role.CHECK_BOX).named("Agree"), Action.check()));
  }

  @Test
  void aFrameIsFollowedFromSiteToSite() {
    String last = web.site().serve("<p>Third");
    String second = web.site().serveCrossSite("<a href='" + last + "'>Second</a>");
    web.show(frame(web.site().serve("<a href='" + second + "'>First</a>"), ""));

    worked(web.act(Query.text("First"), Action.press().expect(Condition.appears("Second"))));
    worked(web.act(Query.text("Second"), Action.press().expect(Condition.appears("Third"))));
  }
}
