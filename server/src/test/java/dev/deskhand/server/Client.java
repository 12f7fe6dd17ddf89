package dev.deskhand.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.net.http.WebSocket;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import tools.jackson.databind.json.JsonMapper;

/** Talks to a {@link Served}, with the same headers on every request. */
public record Client(String url, Map<String, String> headers) {
  private static final HttpClient HTTP =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  public Client with(String header, String value) {
    Map<String, String> more = new HashMap<>(headers);
    more.put(header, value);
    return new Client(url, more);
  }

  public Reply get(String path) {
    return start("GET", path, BodyPublishers.noBody()).join();
  }

  public Reply post(String path) {
    return post(path, "");
  }

  public Reply post(String path, String body) {
    return start("POST", path, BodyPublishers.ofString(body)).join();
  }

  public Reply post(String path, Map<String, ?> body) {
    return post(path, JsonMapper.shared().writeValueAsString(body));
  }

  public CompletableFuture<Reply> start(String method, String path, BodyPublisher body) {
    HttpRequest.Builder request =
        HttpRequest.newBuilder(URI.create(url + path))
            .timeout(Desk.PATIENCE)
            .method(method, body)
            .header("Content-Type", "application/json");
    headers.forEach(request::setHeader);
    return HTTP.sendAsync(request.build(), BodyHandlers.ofByteArray()).thenApply(Reply::new);
  }

  public WebSocket listen(String path, WebSocket.Listener listener) {
    return HTTP.newWebSocketBuilder()
        .buildAsync(URI.create(url.replace("http:", "ws:") + path), listener)
        .join();
  }

  /**
   * Returns the status of a request written by hand, since the JDK's client keeps {@code Host} and
   * {@code Upgrade} to itself.
   */
  public int status(String method, String path, String body) throws IOException {
    URI server = URI.create(url);
    Map<String, String> all = new HashMap<>();
    all.put("Host", server.getAuthority());
    all.put("Content-Type", "application/json");
    all.put("Content-Length", String.valueOf(body.getBytes(UTF_8).length));
    all.putAll(headers);
    StringBuilder request = new StringBuilder(method + " " + path + " HTTP/1.1\r\n");
    all.forEach((name, value) -> request.append(name + ": " + value + "\r\n"));
    try (Socket socket = new Socket(server.getHost(), server.getPort())) {
      socket.setSoTimeout((int) Desk.PATIENCE.toMillis());
      socket.getOutputStream().write((request + "\r\n" + body).getBytes(UTF_8));
      BufferedReader reply =
          new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8));
      return Integer.parseInt(reply.readLine().split(" ", 3)[1]);
    }
  }
}
