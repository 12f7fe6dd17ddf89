package dev.deskhand.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.http.HttpResponse;
import java.util.Optional;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** An answer of the server. Reading it as JSON also holds it against the OpenAPI document. */
public record Reply(HttpResponse<byte[]> response) {
  public int status() {
    return response.statusCode();
  }

  public Optional<String> header(String name) {
    return response.headers().firstValue(name);
  }

  public String text() {
    return new String(response.body(), UTF_8);
  }

  public JsonNode json() {
    JsonNode json = JsonMapper.shared().readTree(response.body());
    OpenApi.check(response.request().method(), response.uri().getPath(), status(), json);
    return json;
  }

  /** Asserts a success, and returns its data. */
  public JsonNode data() {
    assertThat(status()).as("%s", this).isEqualTo(200);
    return json().get("data");
  }

  /** Asserts an error, and returns its message. */
  public String error(int status, String code) {
    assertThat(status()).as("%s", this).isEqualTo(status);
    assertThat(json().get("code").asString()).as("%s", this).isEqualTo(code);
    return json().get("error").asString();
  }

  @Override
  public String toString() {
    return response + " " + text();
  }
}
