package dev.deskhand.server.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.deskhand.server.Desk;
import dev.deskhand.server.Jar;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** A client that is not ours starts the jar, and uses every tool on a real app and a real page. */
class NpmClientIT {
  @RegisterExtension static final Desk desk = new Desk();

  @TempDir Path folder;
  private final List<String> visits = new CopyOnWriteArrayList<>();

  @Test
  void completesADesktopTaskAndAWebTask() throws IOException, InterruptedException {
    Path client = installClient();
    HttpServer site =
        HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    site.createContext("/", this::serve);
    site.start();
    try {
      List<String> command = new ArrayList<>(List.of("node", client.toString()));
      command.add("http://127.0.0.1:" + site.getAddress().getPort());
      command.addAll(Jar.command("mcp"));
      Jar.Finished run = Jar.finish(Jar.process(command, desk.environment(), folder), folder);
      Files.writeString(Path.of("target/mcp-transcript.txt"), run.out());
      assertThat(run.exitCode()).as("%s%n%s", run.out(), run.err()).isZero();
    } finally {
      site.stop(0);
    }
    assertThat(desk.effects())
        .containsSubsequence("text Name=second line", "list Row 80", "press Save", "dialog No")
        .containsOnlyOnce("press Delete");
    assertThat(visits).containsOnlyOnce("/welcome?code=4711");
    assertThat(folder.resolve("deskhand/audit.jsonl"))
        .content()
        .containsSubsequence("\"denied\"", "\"approved\"")
        .doesNotContain("second line");
    assertThat(folder.resolve("deskhand/archive")).isDirectoryContaining("glob:**.pinned");
  }

  private Path installClient() throws IOException, InterruptedException {
    Path client = Files.createDirectories(Path.of("target/mcp-client").toAbsolutePath());
    for (String file : List.of("package.json", "package-lock.json", "client.mjs")) {
      Files.copy(
          Path.of("src/test/mcp-client", file),
          client.resolve(file),
          StandardCopyOption.REPLACE_EXISTING);
    }
    ProcessBuilder npm =
        new ProcessBuilder(
            "npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund", "--prefer-offline");
    Jar.Finished install = Jar.finish(npm.directory(client.toFile()), folder);
    assertThat(install.exitCode()).as(install.err()).isZero();
    return client.resolve("client.mjs");
  }

  private void serve(HttpExchange exchange) throws IOException {
    visits.add(exchange.getRequestURI().toString());
    String body =
        switch (exchange.getRequestURI().getPath()) {
          case "/code" -> "<p>Your code is 4711</p>";
          case "/form" ->
              "<form action=/welcome><label>Code <input name=code></label><button>Check</button></form>";
          default -> "<title>Grüße</title><h1>Welcome</h1>";
        };
    try (exchange) {
      exchange.getResponseHeaders().set("Content-Type", "text/html; charset=utf-8");
      exchange.sendResponseHeaders(200, 0);
      exchange.getResponseBody().write(body.getBytes(UTF_8));
    }
  }
}
