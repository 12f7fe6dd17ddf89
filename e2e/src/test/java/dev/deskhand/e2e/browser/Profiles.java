package dev.deskhand.e2e.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.WebSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** What a launched browser's command line and profile say about it. */
final class Profiles {
  private Profiles() {}

  static String commandLine(long pid) {
    try {
      // Chromium rewrites its title, which hides its arguments from ProcessHandle.
      return Files.readString(Path.of("/proc/" + pid + "/cmdline")).replace('\0', ' ');
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static Path of(long pid) {
    Matcher option = Pattern.compile("--user-data-dir=(\\S+)").matcher(commandLine(pid));
    assertThat(option.find()).as("process %d has a profile", pid).isTrue();
    return Path.of(option.group(1));
  }

  /** Returns the address of its WebSocket. */
  static URI endpointOf(long pid) {
    try {
      List<String> lines = Files.readAllLines(of(pid).resolve("DevToolsActivePort"));
      return URI.create("ws://127.0.0.1:" + lines.get(0) + lines.get(1));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Crashes the tab that shows an address, with the command that the protocol has for tests. */
  static void crash(long pid, String url) {
    URI browser = endpointOf(pid);
    HttpClient client = HttpClient.newBuilder().proxy(HttpClient.Builder.NO_PROXY).build();
    HttpRequest list =
        HttpRequest.newBuilder(URI.create("http://" + browser.getAuthority() + "/json/list"))
            .build();
    String targets = client.sendAsync(list, HttpResponse.BodyHandlers.ofString()).join().body();
    for (JsonNode target : JsonMapper.shared().readTree(targets)) {
      if (target.path("url").asString().equals(url)) {
        client
            .newWebSocketBuilder()
            .buildAsync(
                browser.resolve("/devtools/page/" + target.path("id").asString()),
                new WebSocket.Listener() {})
            .thenCompose(socket -> socket.sendText("{\"id\": 1, \"method\": \"Page.crash\"}", true))
            .join();
      }
    }
  }
}
