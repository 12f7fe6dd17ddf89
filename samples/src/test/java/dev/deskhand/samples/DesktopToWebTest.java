package dev.deskhand.samples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.sun.net.httpserver.HttpServer;
import dev.deskhand.ActResult;
import dev.deskhand.Desktop;
import dev.deskhand.Outcome;
import dev.deskhand.RootKind;
import dev.deskhand.Roots;
import dev.deskhand.Session;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** On a private desktop the browser has a window, so this also shows that one can be operated. */
class DesktopToWebTest {
  private static final String FORM =
      "<form><label>Order number <input name=order></label><button>Track</button></form>";

  @Test
  void theServerGetsTheNumberThatTheEditorShows(@TempDir Path folder) throws IOException {
    Path note = Files.writeString(folder.resolve("note.txt"), "Ask about XY-77310 on Monday.");
    List<String> queries = new CopyOnWriteArrayList<>();
    HttpServer server =
        HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext(
        "/",
        exchange -> {
          String query = exchange.getRequestURI().getQuery();
          Optional.ofNullable(query).ifPresent(queries::add);
          byte[] page = (query == null ? FORM : "<p>On its way").getBytes(UTF_8);
          exchange.getResponseHeaders().add("Content-Type", "text/html");
          exchange.sendResponseHeaders(200, page.length);
          exchange.getResponseBody().write(page);
          exchange.close();
        });
    server.start();

    try (Session session =
        Desktop.configure().privateDesktop().waitTimeout(Duration.ofSeconds(30)).open()) {
      ActResult result =
          DesktopToWeb.track(session, note, "http://127.0.0.1:" + server.getAddress().getPort());

      assertThat(result.outcome()).as("%s", result).isEqualTo(Outcome.WORKED);
      assertThat(queries).containsExactly("order=XY-77310");
      Roots windows = session.roots().pid(result.then().root().pid()).kind(RootKind.WINDOW);
      await().atMost(Duration.ofSeconds(30)).until(() -> !windows.list().isEmpty());
    } finally {
      server.stop(0);
    }
  }
}
