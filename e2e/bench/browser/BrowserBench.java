import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpServer;
import dev.deskhand.ActResult;
import dev.deskhand.Action;
import dev.deskhand.Condition;
import dev.deskhand.Desktop;
import dev.deskhand.Outcome;
import dev.deskhand.Query;
import dev.deskhand.Role;
import dev.deskhand.Root;
import dev.deskhand.Roots;
import dev.deskhand.Session;
import dev.deskhand.UiState;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Deskhand beside Playwright. {@code scripts/bench.d/browser} states the method, and runs this. */
public final class BrowserBench {
  private static final int WARM_UP = 10;
  private static final int ROUNDS = 20;

  private final BufferedReader answers;
  private final PrintWriter commands;

  private BrowserBench(Process peer) {
    answers = peer.inputReader(UTF_8);
    commands = new PrintWriter(peer.outputWriter(UTF_8), true);
  }

  /** Takes the path of Playwright's script, and that of the browser. */
  public static void main(String[] arguments) throws Exception {
    HttpServer server = serveButtons();
    String site = "http://127.0.0.1:" + server.getAddress().getPort() + "/";
    Process peer =
        new ProcessBuilder("node", arguments[0], arguments[1])
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    try (Session session =
        Desktop.configure()
            .headless(true)
            .failOnStartupError(false)
            .environment(Map.of("DISPLAY", ""))
            .browserExecutable(Path.of(arguments[1]))
            .open()) {
      System.out.println("| Job | Buttons | Deskhand ms | Playwright ms | Ratio | Target |");
      System.out.println("|---|--:|--:|--:|--:|---|");
      BrowserBench bench = new BrowserBench(peer);
      bench.compare(session, site, 500, "at most 1", "at most 1.5");
      bench.compare(session, site, 5_000, "at most 2", "goal: under 1");
    } finally {
      peer.getOutputStream().close();
      peer.waitFor();
      server.stop(0);
    }
  }

  private void compare(
      Session session, String site, int buttons, String observeTarget, String actTarget)
      throws IOException {
    Root root = session.launchBrowser(site + buttons).root();
    Roots page = session.roots().ref(root.ref().toString());
    playwright("open " + site + buttons);
    double[][] millis = new double[4][WARM_UP + ROUNDS];
    for (int round = 0; round < WARM_UP + ROUNDS; round++) {
      int number = 1 + round % 20;
      int clicks = round + 1;
      millis[0][round] = timed(() -> observe(page, buttons));
      millis[1][round] = playwright("observe " + buttons);
      millis[2][round] = timed(() -> act(page, number, clicks));
      millis[3][round] = playwright("act " + number + " " + clicks);
    }
    row("Observe", buttons, millis[0], millis[1], observeTarget);
    row("Act, then see", buttons, millis[2], millis[3], actTarget);
    page.observe().act(Action.closeRoot());
  }

  private static void observe(Roots page, int buttons) {
    UiState state = page.observe();
    if (state.outline().isEmpty() || state.search(Query.role(Role.BUTTON)).count() != buttons) {
      throw new IllegalStateException("The state is incomplete");
    }
  }

  private static void act(Roots page, int number, int clicks) {
    ActResult result =
        page.locate(Query.button("Button " + number))
            .act(Action.press().expect(Condition.appears("Clicked " + clicks)));
    if (result.outcome() != Outcome.WORKED) {
      throw new IllegalStateException(result.toString());
    }
  }

  private static double timed(Runnable job) {
    long start = System.nanoTime();
    job.run();
    return (System.nanoTime() - start) / 1e6;
  }

  private double playwright(String command) throws IOException {
    commands.println(command);
    return Double.parseDouble(Objects.requireNonNull(answers.readLine(), "Playwright has ended"));
  }

  private static void row(String job, int buttons, double[] ours, double[] theirs, String target) {
    System.out.printf(
        Locale.ROOT,
        "| %s | %,d | %.0f | %.0f | %.2f | %s |%n",
        job,
        buttons,
        median(ours),
        median(theirs),
        median(ours) / median(theirs),
        target);
  }

  private static double median(double[] millis) {
    return Arrays.stream(millis).skip(WARM_UP).sorted().toArray()[ROUNDS / 2];
  }

  /** The path is the number of buttons. */
  private static HttpServer serveButtons() throws IOException {
    HttpServer server =
        HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext(
        "/",
        exchange -> {
          int count = Integer.parseInt(exchange.getRequestURI().getPath().substring(1));
          String buttons =
              IntStream.rangeClosed(1, count)
                  .mapToObj(number -> "<button>Button " + number + "</button>")
                  .collect(Collectors.joining("\n"));
          byte[] page =
              """
              <!doctype html><title>Buttons</title><link rel=icon href=data:,>
              <p id=said>Clicked 0</p>
              <div onclick="said.textContent = 'Clicked ' + ++clicks">%s</div>
              <script>let clicks = 0;</script>"""
                  .formatted(buttons)
                  .getBytes(UTF_8);
          exchange.getResponseHeaders().add("Content-Type", "text/html");
          exchange.sendResponseHeaders(200, page.length);
          exchange.getResponseBody().write(page);
          exchange.close();
        });
    server.start();
    return server;
  }
}
