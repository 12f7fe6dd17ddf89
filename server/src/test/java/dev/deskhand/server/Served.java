package dev.deskhand.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A running {@code deskhand.jar serve}, by default on a free port of the loopback address. */
public final class Served implements AutoCloseable {
  private final Path data = Files.createTempDirectory(Path.of("target").toAbsolutePath(), "serve-");
  private final Path output = data.resolve("output.txt");
  private final Process process;

  /** Starts it, and returns at once. */
  public Served(Map<String, String> environment, String... options) throws IOException {
    List<String> command = new ArrayList<>(Jar.command("serve"));
    command.addAll(List.of(options));
    if (!command.contains("--bind")) {
      command.addAll(List.of("--bind", "127.0.0.1:0"));
    }
    process =
        Jar.process(command, environment, data)
            .redirectErrorStream(true)
            .redirectOutput(output.toFile())
            .start();
  }

  /** Waits until it listens, and returns the rest of the line that it began with these words. */
  public String printed(String start) throws IOException {
    Desk.soon().until(() -> output().matches("(?s).*#secret=\\w+\\R.*") || !process.isAlive());
    assertThat(output()).contains(start);
    return output()
        .lines()
        .filter(line -> line.startsWith(start))
        .findFirst()
        .orElseThrow()
        .substring(start.length());
  }

  /** Returns a client that sends no token. */
  public Client client() throws IOException {
    return new Client(printed("Listening on "), Map.of());
  }

  public String output() throws IOException {
    return Files.readString(output);
  }

  /** Returns the folder that holds its audit log and its archive. */
  public Path data() {
    return data.resolve("deskhand");
  }

  @Override
  public void close() {
    process.destroy();
    process.onExit().join();
  }
}
