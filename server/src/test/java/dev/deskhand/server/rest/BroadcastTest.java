package dev.deskhand.server.rest;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deskhand.server.Client;
import dev.deskhand.server.Desk;
import io.javalin.Javalin;
import java.net.http.WebSocket;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class BroadcastTest {
  @Test
  @Timeout(60)
  void aClientThatNeverReadsIsCutOffAndHoldsUpNobody() throws InterruptedException {
    Broadcast broadcast = new Broadcast();
    AtomicInteger joined = new AtomicInteger();
    AtomicInteger left = new AtomicInteger();
    Javalin server =
        Javalin.create(
                config ->
                    config.routes.ws(
                        "/ws",
                        route ->
                            broadcast.serve(
                                route,
                                () -> Json.object().put("number", joined.incrementAndGet()),
                                left::incrementAndGet)))
            .start("127.0.0.1", 0);
    Client client = new Client("http://127.0.0.1:" + server.port(), Map.of());
    WebSocket deaf =
        client.listen(
            "/ws",
            new WebSocket.Listener() {
              @Override
              public void onOpen(WebSocket socket) {}
            });
    try (Events keen = new Events(client, "/ws")) {
      keen.next();
      Desk.soon().until(() -> joined.get() == 2);
      String padding = "x".repeat(8_000);
      for (int sent = 0; left.get() == 0; sent++) {
        int number = sent;
        broadcast.send("action", () -> Json.object().put("n", number).put("padding", padding));
        assertThat(keen.next().at("/data/n").asInt()).isEqualTo(number);
      }
      broadcast.send("last", Json::object);
      assertThat(keen.next().get("type").asString()).isEqualTo("last");
    } finally {
      deaf.abort();
      server.stop();
    }
  }
}
