import dev.deskhand.Desktop;
import dev.deskhand.Session;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The measurements of {@code scripts/bench.d/mcp}. */
final class McpBench {
  private static final String INITIALIZE =
      """
      {"jsonrpc": "2.0", "id": 1, "method": "initialize", "params": {"capabilities": {}, \
      "protocolVersion": "2025-06-18", "clientInfo": {"name": "bench", "version": "1"}}}""";
  private static final String OBSERVE =
      """
      {"jsonrpc": "2.0", "method": "notifications/initialized"}
      {"jsonrpc": "2.0", "id": 2, "method": "tools/call", "params": {"name": "observe_ui"}}""";

  private final List<Long> initialized = new ArrayList<>();
  private final List<Long> observed = new ArrayList<>();
  private final List<String> command;

  private McpBench(String... command) {
    this.command = List.of(command);
  }

  public static void main(String[] arguments) throws IOException, InterruptedException {
    String jar = arguments[0];
    Path settings =
        Files.writeString(Path.of(arguments[1], "s.json"), "{\"accessPolicy\": \"allow\"}");
    McpBench plain = new McpBench("java", "-jar", jar, "mcp");
    McpBench configured =
        new McpBench("java", "-jar", jar, "mcp", "--settings", settings.toString());
    try (Session desktop = Desktop.configure().privateDesktop().open()) {
      desktop.launch("mousepad").observe();
      for (int round = 0; round < 6; round++) {
        plain.round(desktop.environment(), arguments[1]);
        configured.round(desktop.environment(), arguments[1]);
      }
    }
    System.out.println("| From the start of the jar to | Median | Worst | Target |");
    System.out.println("|---|---|---|---|");
    row("the answer to `initialize`", plain.initialized, "2000 ms");
    row("the same with `--settings`", configured.initialized, "2000 ms");
    row("the first outline", plain.observed, "none");
  }

  private void round(Map<String, String> desktop, String data)
      throws IOException, InterruptedException {
    ProcessBuilder builder =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT);
    builder.environment().putAll(desktop);
    builder.environment().put("XDG_DATA_HOME", data);
    long start = System.nanoTime();
    Process server = builder.start();
    try (PrintStream requests = new PrintStream(server.getOutputStream(), true)) {
      requests.println(INITIALIZE);
      initialized.add(millisUntil("serverInfo", server.inputReader(), start));
      requests.println(OBSERVE);
      observed.add(millisUntil("menubar", server.inputReader(), start));
    }
    server.waitFor();
  }

  private static long millisUntil(String expected, BufferedReader answers, long start)
      throws IOException {
    String answer = answers.readLine();
    if (answer == null || !answer.contains(expected)) {
      throw new IllegalStateException("Expected " + expected + " in " + answer);
    }
    return (System.nanoTime() - start) / 1_000_000;
  }

  private static void row(String name, List<Long> rounds, String target) {
    List<Long> sorted = rounds.stream().skip(1).sorted().toList();
    System.out.printf("| %s | %d ms | %d ms | %s |%n", name, sorted.get(2), sorted.get(4), target);
  }
}
