package dev.deskhand.server.rest;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deskhand.server.Client;
import dev.deskhand.server.Desk;
import java.net.http.WebSocket;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The messages of a WebSocket, in order. */
final class Events implements AutoCloseable {
  private final BlockingQueue<String> messages = new LinkedBlockingQueue<>();
  private final WebSocket socket;

  Events(Client client, String path) {
    StringBuilder parts = new StringBuilder();
    socket =
        client.listen(
            path,
            new WebSocket.Listener() {
              @Override
              public CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
                parts.append(part);
                if (last) {
                  messages.add(parts.toString());
                  parts.setLength(0);
                }
                from.request(1);
                return null;
              }
            });
  }

  JsonNode next() throws InterruptedException {
    String message = messages.poll(Desk.PATIENCE.toSeconds(), TimeUnit.SECONDS);
    assertThat(message).as("the next message").isNotNull();
    return JsonMapper.shared().readTree(message);
  }

  @Override
  public void close() {
    socket.abort();
  }
}
