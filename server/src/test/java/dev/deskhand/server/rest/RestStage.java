package dev.deskhand.server.rest;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.deskhand.server.Client;
import dev.deskhand.server.Desk;
import dev.deskhand.server.Served;
import java.io.IOException;
import java.net.URLEncoder;
import java.util.HashMap;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** The GTK3 fixture, served with a token and without settings. */
final class RestStage implements AutoCloseable {
  static final String TOKEN = "t0ken-of-the-test";
  static final String ALLOWED_ORIGIN = "http://localhost:3000";
  static final String ALLOWED_HOST = "desk.example";

  final Desk desk = new Desk();
  final Served server;
  final Client stranger;
  final Client api;

  /** The {@code W} of the fixture's routes. */
  final String app;

  private final String pressNothing;

  RestStage() throws IOException {
    desk.open();
    Map<String, String> environment = new HashMap<>(desk.environment());
    environment.put("OCULOS_TOKEN", TOKEN);
    server =
        new Served(environment, "--allow-origin", ALLOWED_ORIGIN, "--allow-host", ALLOWED_HOST);
    stranger = server.client();
    api = stranger.with("X-OculOS-Token", TOKEN);
    app = "/windows/" + desk.pid();
    pressNothing = route("Button", "Nothing", "click");
  }

  JsonNode window(String title) {
    return api.get("/windows")
        .data()
        .valueStream()
        .filter(window -> window.get("title").asString().contains(title))
        .findFirst()
        .orElseThrow();
  }

  /** Finds the fixture's one element of this type and label. */
  JsonNode element(String type, String label) {
    JsonNode found =
        api.get(app + "/find?type=" + type + "&q=" + URLEncoder.encode(label, UTF_8)).data();
    assertThat(found).hasSize(1);
    return found.get(0);
  }

  String id(String type, String label) {
    return element(type, label).get("oculos_id").asString();
  }

  /** Returns the path of an action on such an element. */
  String route(String type, String label, String action) {
    return "/interact/" + id(type, label) + "/" + action;
  }

  /**
   * Presses a button that does nothing, and returns the number of effects up to that press. The app
   * takes requests in order, so whatever was delivered earlier has been logged by then.
   */
  int checkpoint() throws IOException {
    int earlier = desk.effects().size();
    api.post(pressNothing).data();
    Desk.soon().until(() -> desk.effectsAfter(earlier).contains("press Nothing"));
    return desk.effects().size();
  }

  /** Returns the checkpoint that this sets. */
  int assertNothingHappenedSince(int checkpoint) throws IOException {
    int next = checkpoint();
    assertThat(desk.effectsAfter(checkpoint)).containsExactly("press Nothing");
    return next;
  }

  @Override
  public void close() {
    server.close();
    desk.close();
  }
}
