package dev.deskhand.server.rest;

import static dev.deskhand.server.rest.RestStage.ALLOWED_HOST;
import static dev.deskhand.server.rest.RestStage.ALLOWED_ORIGIN;
import static dev.deskhand.server.rest.RestStage.TOKEN;
import static org.assertj.core.api.Assertions.assertThat;

import dev.deskhand.server.Client;
import dev.deskhand.server.Reply;
import dev.deskhand.server.Shared;
import java.io.IOException;
import java.net.http.HttpRequest.BodyPublishers;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Who gets in, at each of the three doors: REST, {@code /ws} and {@code /mcp}. */
class AccessIT {
  private static final String FOREIGN = "http://elsewhere.example";

  private final RestStage stage;
  private final Client api;
  private final Client stranger;
  private final String save;

  AccessIT(@Shared RestStage stage) {
    this.stage = stage;
    api = stage.api;
    stranger = stage.stranger;
    save = stage.route("Button", "Save", "click");
  }

  /** Returns the statuses of a press of Save, a WebSocket handshake and the start of MCP. */
  private List<Integer> knock(Client client) throws IOException {
    return List.of(
        client.status("POST", save, ""),
        client
            .with("Connection", "Upgrade")
            .with("Upgrade", "websocket")
            .with("Sec-WebSocket-Version", "13")
            .with("Sec-WebSocket-Key", "AAAAAAAAAAAAAAAAAAAAAA==")
            .status("GET", "/ws", ""),
        McpOverHttpIT.speakingMcp(client).status("POST", "/mcp", McpOverHttpIT.INITIALIZE));
  }

  private void assertRefused(int status, Client... clients) throws IOException {
    int before = stage.checkpoint();
    for (Client client : clients) {
      assertThat(knock(client)).as("%s", client.headers()).containsOnly(status);
    }
    stage.assertNothingHappenedSince(before);
  }

  @Test
  void admitsItsOwnClients() throws IOException {
    int before = stage.checkpoint();
    List<Client> clients =
        List.of(
            stranger.with("Authorization", "Bearer " + TOKEN).with("Host", "localhost"),
            api.with("Origin", api.url()),
            api.with("Host", ALLOWED_HOST + ":80").with("Origin", ALLOWED_ORIGIN));
    for (Client client : clients) {
      assertThat(knock(client)).as("%s", client.headers()).containsExactly(200, 101, 200);
    }
    stage.checkpoint();
    assertThat(stage.desk.effectsAfter(before)).filteredOn("press Save"::equals).hasSize(3);
  }

  @Test
  void refusesAForeignHost() throws IOException {
    assertRefused(
        403,
        api.with("Host", "elsewhere.example"),
        api.with("Host", "localhost.elsewhere.example"),
        api.with("Host", "127.0.0.1.elsewhere.example:7878"),
        api.with("Host", "elsewhere.example").with("Origin", FOREIGN));
    assertThat(stranger.with("Host", "elsewhere.example").status("GET", "/health", ""))
        .isEqualTo(403);
  }

  @Test
  void refusesAForeignOrigin() throws IOException {
    assertRefused(
        403,
        api.with("Origin", FOREIGN),
        api.with("Origin", "null"),
        api.with("Origin", "http://127.0.0.1:1"),
        api.with("Origin", ALLOWED_ORIGIN + "1"));
    api.with("Origin", FOREIGN).get("/windows").error(403, "forbidden");
  }

  @Test
  void refusesACrossSiteForm() throws IOException {
    Client form = api.with("Content-Type", "application/x-www-form-urlencoded");
    assertRefused(403, form.with("Origin", FOREIGN), form.with("Sec-Fetch-Site", "cross-site"));

    // Even where nothing tells of its site, no type that a form can send passes for JSON.
    int before = stage.checkpoint();
    api.with("Content-Type", "text/plain").post(save, "{\"a\": \"=\"}").error(400, "invalid_input");
    stage.assertNothingHappenedSince(before);
  }

  @Test
  void refusesAMissingOrWrongToken() throws IOException {
    assertRefused(
        401,
        stranger,
        stranger.with("X-OculOS-Token", ""),
        stranger.with("X-OculOS-Token", TOKEN + "x"),
        stranger.with("Authorization", "Bearer " + TOKEN.substring(1)),
        stranger.with("X-Deskhand-Secret", stage.server.printed("Secret: ")));
    for (String path : List.of("/", "/windows", "/inspector/roots", "/inspector/archive")) {
      stranger.get(path).error(401, "unauthorized");
    }
  }

  @Test
  void takesATokenInTheQueryForThePageButNotForRest() {
    assertThat(stranger.get("/?token=" + TOKEN).status()).isEqualTo(200);
    stranger.get("/?token=wrong").error(401, "unauthorized");
    stranger.get("/windows?token=" + TOKEN).error(401, "unauthorized");
  }

  @Test
  void healthNeedsNoTokenAndNothingGivesItAway() throws IOException {
    assertThat(stranger.get("/health").data().get("auth_required").asBoolean()).isTrue();
    for (String path : List.of("/", "/health", "/absent", "/ws", "/mcp", "/a%2Fb", "/%2e%2e/x")) {
      assertThat(api.get(path + "?token=" + TOKEN).text()).as(path).doesNotContain(TOKEN);
    }
    assertThat(stage.server.output()).doesNotContain(TOKEN);
  }

  @Test
  void sharesRepliesOnlyWithAListedOriginAndCannotBeFramed() {
    String allow = "Access-Control-Allow-Origin";
    assertThat(preflight(ALLOWED_ORIGIN).header(allow)).contains(ALLOWED_ORIGIN);
    assertThat(preflight(FOREIGN).header(allow)).isEmpty();
    Reply page = api.get("/");
    assertThat(page.header(allow)).isEmpty();
    assertThat(page.header("X-Frame-Options")).contains("DENY");
    assertThat(page.header("Content-Security-Policy").orElseThrow())
        .contains("frame-ancestors 'none'");
  }

  private Reply preflight(String origin) {
    return stranger.with("Origin", origin).start("OPTIONS", save, BodyPublishers.noBody()).join();
  }
}
