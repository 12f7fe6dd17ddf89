package dev.deskhand.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.deskhand.Desktop;
import dev.deskhand.Roots;
import dev.deskhand.Session;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** A private desktop with the GTK3 app of {@code e2e/fixtures}, for a whole test class. */
public final class Desk implements BeforeAllCallback, AfterAllCallback {
  public static final Duration PATIENCE = Duration.ofSeconds(60);

  private Session session;
  private Roots app;
  private Path log;

  @Override
  public void beforeAll(ExtensionContext context) throws IOException {
    log = Files.createTempFile(Path.of("target").toAbsolutePath(), "fixture-", ".log");
    session = Desktop.configure().privateDesktop().waitTimeout(PATIENCE).open();
    Path script = Path.of("../e2e/fixtures/linux/gtk3_fixture.py").toAbsolutePath();
    app = session.launch("/usr/bin/python3", "-B", script.toString(), log.toString());
    awaitEffect("ready");
    app.locate("Save").one();
  }

  @Override
  public void afterAll(ExtensionContext context) {
    if (session != null) {
      session.close();
    }
  }

  public Session session() {
    return session;
  }

  public Roots app() {
    return app;
  }

  /** Returns the variables with which a process joins this desktop. */
  public Map<String, String> environment() {
    return session.environment();
  }

  /** Returns what the app says has happened to it. */
  public List<String> effects() throws IOException {
    return Files.readAllLines(log);
  }

  public void awaitEffect(String line) {
    await().atMost(PATIENCE).untilAsserted(() -> assertThat(effects()).contains(line));
  }
}
