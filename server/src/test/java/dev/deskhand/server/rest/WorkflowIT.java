package dev.deskhand.server.rest;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deskhand.Roots;
import dev.deskhand.server.Client;
import dev.deskhand.server.Desk;
import dev.deskhand.server.OpenApi;
import dev.deskhand.server.Reply;
import dev.deskhand.server.Shared;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** What a script does: list, find, interact and wait, with the app as the witness. */
class WorkflowIT {
  private final RestStage stage;
  private final Client api;
  private final Desk desk;

  WorkflowIT(@Shared RestStage stage) {
    this.stage = stage;
    api = stage.api;
    desk = stage.desk;
  }

  @Test
  void editsAndSavesAFileInMousepad(@TempDir Path folder) throws IOException {
    Path file = Files.createFile(folder.resolve("notes.txt"));
    Roots editor = desk.session().launch("mousepad", file.toString());
    editor.locate("File").one();
    JsonNode window = stage.window("notes.txt");
    assertThat(window.get("exe_name").asString()).isEqualTo("mousepad");
    String at = "/hwnd/" + window.get("hwnd");

    String text =
        api.get(at + "/wait?type=edit&interactive=true").data().at("/0/oculos_id").asString();
    api.post(at + "/focus").data();
    api.post("/interact/" + text + "/set-text", Map.of("text", "Grüße, 世界")).data();
    api.post("/interact/" + text + "/send-keys", Map.of("keys", "{END}!{MOD+S}")).data();
    Desk.soon().untilAsserted(() -> assertThat(Files.readString(file)).isEqualTo("Grüße, 世界!"));

    assertThat(api.post(at + "/close").data().get("outcome").asString()).isEqualTo("worked");
    assertThat(api.get(at + "/wait?until=gone").data()).isEmpty();
    assertThat(editor.list()).isEmpty();
    api.post("/interact/" + text + "/focus").error(404, "not_found");
  }

  @Test
  void anIdStaysGoodAcrossFindsAndOtherActions() {
    String name = stage.id("Edit", "Name");
    api.post("/interact/" + name + "/set-text", Map.of("text", "Ada")).data();
    api.post(stage.route("Button", "Save", "click")).data();
    api.get(stage.app + "/wait?q=saved").data();
    api.get(stage.app + "/tree").data();

    JsonNode result = api.post("/interact/" + name + "/set-text", Map.of("text", "Grace")).data();
    assertThat(result.get("outcome").asString()).isEqualTo("worked");
    assertThat(result.get("delivery").asString()).isEqualTo("sent");
    desk.awaitEffect("text Name=Grace");
    assertThat(stage.id("Edit", "Name")).isEqualTo(name);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          CheckBox    | Subscribe | toggle    |                       | check Subscribe=true
          RadioButton | Large     | select    |                       | radio Large
          TabItem     | Advanced  | select    |                       | tab Advanced
          MenuItem    | Export    | click     |                       | menu Export
          Slider      | Volume    | set-range | {"value": 70}         | slider 70
          Edit        | Code      | send-keys | {"keys": "A{{{ENTER}"} | activate Code=A{
          """)
  void aVerbHasItsEffect(String type, String label, String verb, String body, String effect) {
    assertThat(stage.element(type, label).get("actions"))
        .extracting(JsonNode::asString)
        .contains(verb);
    api.post(stage.route(type, label, verb), body == null ? "" : body).data();
    desk.awaitEffect(effect);
  }

  @Test
  void expandsAndCollapses() {
    JsonNode details = api.get(stage.app + "/find?q=details&interactive=true").data().get(0);
    assertThat(details.get("expand_state").asString()).isEqualTo("Collapsed");
    String at = "/interact/" + details.get("oculos_id").asString();
    api.post(at + "/expand").data();
    assertThat(api.get(stage.app + "/wait?q=hidden+detail").data()).hasSize(1);
    api.post(at + "/collapse").data();
    desk.awaitEffect("expand Details=false");
  }

  @Test
  void scrolls() throws IOException {
    api.post(stage.route("ListItem", "Row 100", "scroll-into-view")).data();
    int bottom = stage.checkpoint();
    assertThat(desk.effects()).anyMatch(line -> line.matches("scrolled \\d{4}"));
    api.post(stage.route("ListBox", "Rows", "scroll"), Map.of("direction", "page-up")).data();
    Desk.soon()
        .until(() -> desk.effectsAfter(bottom).stream().anyMatch(it -> it.startsWith("scrolled")));
  }

  @Test
  void focusesAndHighlights() {
    api.post(stage.route("Edit", "City", "focus")).data();
    assertThat(stage.element("Edit", "City").get("focused").asBoolean()).isTrue();
    Reply framed = api.post(stage.route("Edit", "City", "highlight"), Map.of("duration_ms", 1));
    assertThat(framed.data().get("delivery").asString()).isEqualTo("sent");
  }

  @Test
  void waitsForADialogToComeAndGo() {
    api.post(stage.route("Button", "Delete", "click")).data();
    JsonNode yes = api.get(stage.app + "/wait?q=yes&type=BUTTON").data().get(0);
    assertThat(stage.window("Confirm").get("hwnd"))
        .isNotEqualTo(stage.window("Fixture").get("hwnd"));
    String click = "/interact/" + yes.get("oculos_id").asString() + "/click";
    api.post(click).data();
    desk.awaitEffect("dialog Yes");
    api.get(stage.app + "/wait?q=everything&until=gone").data();
    api.post(click).error(404, "not_found");
  }

  @Test
  void aPidMeansItsModalDialogFirst() throws IOException {
    int before = stage.checkpoint();
    api.post(stage.route("Button", "Delete", "click")).data();
    api.get(stage.app + "/wait?q=everything").data();
    assertThat(api.post(stage.app + "/focus").data().get("outcome").asString()).isEqualTo("worked");
    api.post(stage.app + "/close").data();
    stage.checkpoint();
    assertThat(desk.effectsAfter(before)).contains("dialog No").doesNotContain("closed");
  }

  @Test
  void anUnmetWaitIsATimeout() {
    assertThat(api.get(stage.app + "/wait?q=absent&timeout=0").error(408, "timeout"))
        .contains("none showed", "\"absent\"");
    api.get(stage.app + "/wait?q=Save&until=gone&timeout=0").error(408, "timeout");
  }

  @Test
  void anActionThatDidNotWorkIsUnsupported() throws IOException {
    int before = stage.checkpoint();
    Reply refused = api.post(stage.route("Button", "Locked", "click"));
    refused.error(400, "unsupported");
    assertThat(refused.json().get("delivery").asString()).isEqualTo("not_sent");
    stage.assertNothingHappenedSince(before);

    Reply undone = api.post(stage.route("CheckBox", "Stubborn", "toggle"));
    undone.error(400, "unsupported");
    assertThat(undone.json().get("delivery").asString()).isEqualTo("sent");
    desk.awaitEffect("snap Stubborn");
  }

  @Test
  void aBatchStopsAtAFailureUnlessToldToGoOn() throws IOException {
    List<Map<String, String>> steps =
        List.of(
            Map.of("element_id", stage.id("Button", "Locked"), "action", "click"),
            Map.of("element_id", stage.id("Edit", "City"), "action", "set-text", "text", "Oslo"));
    int before = stage.checkpoint();
    assertThat(api.post("/interact/batch", Map.of("actions", steps)).data())
        .extracting(entry -> entry.get("code").asString())
        .containsExactly("unsupported");
    stage.assertNothingHappenedSince(before);

    Map<String, ?> goOn = Map.of("actions", steps, "stop_on_error", false, "delay_ms", 1);
    assertThat(api.post("/interact/batch", goOn).data())
        .extracting(entry -> entry.get("success").asBoolean())
        .containsExactly(false, true);
    desk.awaitEffect("text City=Oslo");
    assertThat(stage.element("Edit", "City").get("value").asString()).isEqualTo("Oslo");
  }

  @Test
  void theTreeIsNestedAndHoldsNoPassword() {
    Reply reply = api.get(stage.app + "/tree");
    assertThat(reply.data().get("type").asString()).isEqualTo("Window");
    assertThat(reply.data().findValuesAsString("label")).contains("Password", "Export", "Row 100");
    assertThat(reply.text()).doesNotContain("hunter2");
  }

  @Test
  void aScreenshotHasTheSizeOfItsSubject() throws IOException {
    assertSize(api.get(stage.app + "/screenshot"), stage.window("Fixture"));
    assertSize(api.get(stage.route("Edit", "City", "screenshot")), stage.element("Edit", "City"));
  }

  private static void assertSize(Reply png, JsonNode subject) throws IOException {
    assertThat(png.header("Content-Type")).contains("image/png");
    BufferedImage image = ImageIO.read(new ByteArrayInputStream(png.response().body()));
    assertThat(image.getWidth()).isEqualTo(subject.at("/rect/width").asInt());
    assertThat(image.getHeight()).isEqualTo(subject.at("/rect/height").asInt());
  }

  @Test
  void theSocketTellsOfEachAction() throws Exception {
    try (Events events = new Events(stage.stranger, "/ws?token=" + RestStage.TOKEN)) {
      assertThat(events.next().get("type").asString()).isEqualTo("connected");
      stage.checkpoint();
      JsonNode event = events.next();
      OpenApi.checkAgainst("#/components/schemas/Event", event);
      assertThat(event.at("/data/action").asString()).isEqualTo("click");
      assertThat(event.at("/data/element_id").asString()).isEqualTo(stage.id("Button", "Nothing"));
    }
  }

  @Test
  void servesItsOpenApiDocument() {
    assertThat(api.get("/openapi.json").json()).isEqualTo(OpenApi.DOCUMENT);
    String version = api.get("/health").data().get("version").asString();
    assertThat(version).startsWith(OpenApi.DOCUMENT.at("/info/version").asString());
  }
}
