package dev.deskhand.server.rest;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deskhand.LaunchedProcess;
import dev.deskhand.Rect;
import dev.deskhand.Root;
import dev.deskhand.Session;
import dev.deskhand.server.Shared;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** The values of what is read, where no other test changes them. OpenAPI checks their types. */
class FieldsIT {
  private final RestStage stage;

  FieldsIT(@Shared RestStage stage) {
    this.stage = stage;
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Button   | Save     | enabled=true is_keyboard_focusable=true children=[]
          Button   | Save     | value=null text_content=null toggle_state=null is_selected=null
          Button   | Save     | expand_state=null range=null help_text=null automation_id=null
          Button   | Locked   | enabled=false focused=false
          Text     | Tick     | text_content="Tick_0" is_keyboard_focusable=false
          ComboBox | Colour   | value="Red"
          Edit     | Password | value=null text_content=null
          CheckBox | Clock    | toggle_state="Off"
          ListItem | Banana   | is_selected=false
          Slider   | Volume   | range/minimum=0.0 range/maximum=100.0 range/step=1.0
          Slider   | Volume   | range/read_only=false
          """)
  void anElementHasItsFields(String type, String label, String fields) {
    assertFields(stage.element(type, label), fields);
  }

  /** Takes pairs such as {@code a/b=JSON}, with an underscore for each space in the JSON. */
  private static void assertFields(JsonNode element, String fields) {
    for (String field : fields.split(" ", -1)) {
      String[] pair = field.split("=", 2);
      assertThat(element.at("/" + pair[0])).as(field).hasToString(pair[1].replace('_', ' '));
    }
  }

  @Test
  void hasTheRarerFieldsAndFindsByAutomationId() {
    Session session = stage.desk.session();
    String script = Path.of("src/test/fixtures/fields_app.py").toAbsolutePath().toString();
    long pid = session.launch("/usr/bin/python3", script).observe().root().pid();
    try {
      String find = "/windows/" + pid + "/find?";
      assertFields(
          stage.api.get(find + "q=SUBMIT").data().get(0),
          "label=\"Send\" automation_id=\"mail-submit\" help_text=\"Sends_the_mail\"");

      assertFields(
          stage.api.get(find + "type=checkbox").data().get(0), "toggle_state=\"Indeterminate\"");
      assertFields(stage.api.get(find + "type=progressbar").data().get(0), "range/read_only=true");
      assertFields(stage.api.get(find + "q=inbox").data().get(0), "expand_state=\"Expanded\"");
    } finally {
      session.launched().stream().filter(app -> app.pid() == pid).forEach(LaunchedProcess::end);
    }
  }

  @Test
  void boundsAreThoseOfTheLibrary() {
    Root root = stage.desk.app().list().get(0);
    JsonNode window = stage.window("Fixture");
    assertThat(window.get("pid").asLong()).isEqualTo(stage.desk.pid());
    assertThat(window.get("hwnd").asLong()).isEqualTo(root.nativeHandle());
    assertThat(window.get("visible").asBoolean()).isTrue();
    assertThat(rect(window)).isEqualTo(root.bounds());
    assertThat(stage.desk.app().locate("Save").one().bounds())
        .contains(rect(stage.element("Button", "Save")));
  }

  private static Rect rect(JsonNode owner) {
    assertThat(owner.get("rect").propertyNames()).containsExactly("x", "y", "width", "height");
    return Json.MAPPER.treeToValue(owner.get("rect"), Rect.class);
  }

  @Test
  void aHandleAndAPidLeadToTheSameWindow() {
    String hwnd = "/hwnd/" + stage.window("Fixture").get("hwnd");
    for (String route : List.of("/tree", "/find?q=SAV&type=button")) {
      assertThat(stage.api.get(hwnd + route).data().findValuesAsString("oculos_id"))
          .contains(stage.id("Button", "Save"))
          .isEqualTo(stage.api.get(stage.app + route).data().findValuesAsString("oculos_id"));
    }
    assertThat(stage.api.get(hwnd + "/screenshot").header("Content-Type")).contains("image/png");
  }

  @Test
  void interactiveLeavesOutWhatHasNoAction() {
    assertThat(stage.api.get(stage.app + "/find?q=volume").data().findValuesAsString("type"))
        .containsExactly("Text", "Slider");
    assertThat(stage.api.get(stage.app + "/find?q=volume&interactive=true").data())
        .extracting(element -> element.get("type").asString())
        .containsExactly("Slider");
  }

  @Test
  void healthNamesThePlatform() {
    JsonNode health = stage.stranger.get("/health").data();
    assertThat(health.get("platform").asString()).isEqualTo("linux");
    assertThat(health.get("arch").asString()).isIn("x86_64", "aarch64");
  }
}
