package dev.deskhand.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The server as it starts with no token given, and with no desktop. */
class ServeCommandIT {
  @Test
  void needsNoTokenOnLoopbackYetRefusesOtherSites() throws IOException {
    try (Served server = new Served(Map.of())) {
      Client client = server.client();
      assertThat(client.get("/health").data().get("auth_required").asBoolean()).isFalse();
      assertThat(client.get("/").text()).doesNotContain(server.printed("Secret: "));
      assertThat(client.get("/windows").error(500, "internal")).contains("DISPLAY");
      client.with("Origin", "http://elsewhere.example").get("/windows").error(403, "forbidden");
      assertThat(client.with("Host", "elsewhere.example").status("GET", "/windows", ""))
          .isEqualTo(403);
    }
  }

  @Test
  void generatesATokenBeyondLoopback() throws IOException {
    try (Served server = new Served(Map.of(), "--bind", "0.0.0.0:0")) {
      Client client = server.client();
      client.get("/openapi.json").error(401, "unauthorized");
      Client holder = client.with("X-OculOS-Token", server.printed("Token: "));
      assertThat(holder.get("/openapi.json").status()).isEqualTo(200);
    }
  }
}
