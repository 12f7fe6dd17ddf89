import dev.deskhand.Action;
import dev.deskhand.Condition;
import dev.deskhand.Desktop;
import dev.deskhand.LaunchedProcess;
import dev.deskhand.Mode;
import dev.deskhand.Outcome;
import dev.deskhand.Query;
import dev.deskhand.Roots;
import dev.deskhand.Session;
import dev.deskhand.UiState;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** See the header of scripts/bench.d/linux. */
final class LinuxBench {
  private static final Duration PATIENCE = Duration.ofMinutes(2);
  private static final int OURS_IN_A_ROUND = 5;
  private static final Peer.Run NO_RUN = new Peer.Run(Double.POSITIVE_INFINITY, 0);

  private final Session session;
  private final Peer xa11y;
  private final Peer pyatspi;
  private final Path sources;
  private final Path scratch;
  private final List<String> budgets = new ArrayList<>();

  private LinuxBench(Session session, Peer xa11y, Peer pyatspi, Path sources, Path scratch) {
    this.session = session;
    this.xa11y = xa11y;
    this.pyatspi = pyatspi;
    this.sources = sources;
    this.scratch = scratch;
  }

  /** Takes the folder of this file, a scratch folder, and the rows to run; by default all. */
  public static void main(String[] arguments) throws Exception {
    Path sources = Path.of(arguments[0]);
    List<String> rows = List.of(arguments).subList(2, arguments.length);
    try (Session session =
            Desktop.configure()
                .privateDesktop()
                .callTimeout(PATIENCE)
                .waitTimeout(PATIENCE)
                .open();
        Peer xa11y = new Peer(session.environment(), "node", sources + "/xa11y_peer.cjs");
        Peer pyatspi =
            new Peer(session.environment(), "/usr/bin/python3", sources + "/pyatspi_peer.py")) {
      new LinuxBench(session, xa11y, pyatspi, sources, Path.of(arguments[1]))
          .run(rows.isEmpty() ? List.of("gtk3", "500", "chromium", "qt", "5000", "gtk4") : rows);
    }
  }

  private void run(List<String> rows) throws Exception {
    System.out.println(
        "| Task | Nodes: Deskhand / xa11y / pyatspi | Deskhand ms | xa11y ms | pyatspi ms"
            + " | Times faster | Target | Met |\n|---|---|---|---|---|---|---|---|");
    for (String row : rows) {
      switch (row) {
        case "gtk3" -> coldStart(compare("gtk3-widget-factory", 8, launch("gtk3-widget-factory")));
        case "500" -> press(compare("500 GTK3 buttons", 8, buttons(500)));
        case "chromium" -> compare("Chromium window", 8, chromium());
        case "qt" -> compare("FeatherPad", 5, launch("featherpad"));
        case "5000" -> large();
        case "gtk4" -> compare("gtk4-widget-factory", 2.5, launch("gtk4-widget-factory"));
        default -> throw new IllegalArgumentException("There is no row " + row);
      }
      session.launched().forEach(LaunchedProcess::end);
    }
    System.out.println("\n| Measure | Deskhand | Target | Met |\n|---|---|---|---|");
    budgets.forEach(System.out::println);
  }

  private Roots launch(String program, String... arguments) {
    Roots roots = session.launch(program, arguments);
    roots.screenshot();
    return roots;
  }

  private Roots buttons(int count) {
    return launch("/usr/bin/python3", sources + "/buttons.py", Integer.toString(count));
  }

  private Roots chromium() throws IOException {
    String rows =
        IntStream.range(0, 110)
            .mapToObj(
                "<tr><td>Item %1$d<td><a href=#>Open %1$d</a><td><button>Buy %1$d</button>"
                    ::formatted)
            .collect(Collectors.joining());
    Path page =
        Files.writeString(scratch.resolve("page.html"), "<title>Shop</title><table>" + rows);
    List<String> arguments =
        new ArrayList<>(
            List.of(
                "--force-renderer-accessibility",
                "--no-first-run",
                "--disable-gpu",
                "--disable-background-networking",
                "--disable-component-update",
                "--user-data-dir=" + scratch.resolve("profile"),
                page.toUri().toString()));
    if (System.getProperty("user.name").equals("root")) {
      arguments.add("--no-sandbox");
    }
    Roots roots = launch("chromium", arguments.toArray(String[]::new));
    roots.locate(Query.button("Buy 109")).mode(Mode.SEMANTIC).one();
    return roots;
  }

  private Roots compare(String window, double target, Roots roots) throws IOException {
    return compare(window, target, roots, "snapshot", 3, 30);
  }

  private Roots compare(
      String window, double target, Roots roots, String xa11yCommand, int rounds, int warmUps)
      throws IOException {
    UiState state = roots.observe(Mode.SEMANTIC);
    for (int i = 0; i < warmUps; i++) {
      state = roots.observe(Mode.SEMANTIC);
    }
    long pid = state.root().pid();
    List<Double> ours = new ArrayList<>();
    Peer.Run first = NO_RUN;
    Peer.Run second = NO_RUN;
    for (int round = 0; round < rounds; round++) {
      first = first.better(xa11y.run(xa11yCommand + " " + pid));
      second = second.better(pyatspi.run("snapshot " + pid));
      for (int i = 0; i < OURS_IN_A_ROUND; i++) {
        ours.add(millis(() -> roots.observe(Mode.SEMANTIC)));
      }
    }
    int nodes = roots.observe(Mode.SEMANTIC).elements().size();
    Peer.Run faster = first.better(second);
    double ratio = faster.millis() / median(ours);
    System.out.printf(
        "| Observe %s | %d / %d / %d | %.1f | %.0f | %.0f | %.1f | %s | %s |%n",
        window,
        nodes,
        first.nodes(),
        second.nodes(),
        median(ours),
        first.millis(),
        second.millis(),
        ratio,
        target,
        met(ratio >= target && nodes >= 0.95 * faster.nodes()));
    return roots;
  }

  private void press(Roots roots) throws IOException {
    long pid = roots.list().get(0).pid();
    List<Double> ours = new ArrayList<>();
    Peer.Run peer = NO_RUN;
    int presses = 0;
    for (int round = 0; round < 3; round++) {
      peer = peer.better(xa11y.run("press " + pid + " " + ++presses));
      for (int i = 0; i < OURS_IN_A_ROUND; i++) {
        Action press = Action.press().expect(Condition.appears("Pressed " + ++presses));
        ours.add(
            millis(
                () -> {
                  UiState state = roots.observe(Mode.SEMANTIC);
                  var result = state.search(Query.button("Button 250")).act(press);
                  if (result.outcome() != Outcome.WORKED) {
                    throw new IllegalStateException(result.toString());
                  }
                }));
      }
    }
    double ratio = peer.millis() / median(ours);
    System.out.printf(
        "| Find one of 500 buttons, press it, see the label change | | %.1f | %.0f | | %.1f | 6.0"
            + " | %s |%n",
        median(ours), peer.millis(), ratio, met(ratio >= 6));
  }

  private void large() throws IOException {
    Roots roots = buttons(5_000);
    // The main session would make room by evicting earlier rows' states, which hides the growth.
    try (Session fresh =
        Desktop.configure().environment(session.environment()).callTimeout(PATIENCE).open()) {
      searchAndWeigh(fresh.roots().pid(roots.list().get(0).pid()));
    }
    compare("5,000 GTK3 buttons", 4, roots, "tree", 2, 2);
  }

  private void searchAndWeigh(Roots roots) {
    long before = heap();
    UiState state = roots.observe(Mode.SEMANTIC);
    List<Double> searches = new ArrayList<>();
    for (int i = 0; i < 100; i++) {
      String name = "Button " + 50 * i;
      searches.add(millis(() -> state.search(Query.button(name)).one()));
    }
    List<Double> ranked = new ArrayList<>();
    for (int i = 0; i < 100; i++) {
      String name = "Button " + 50 * i;
      ranked.add(millis(() -> state.search(name).first()));
    }
    budget("Search 5,000 nodes by role and name", median(searches), 5, "ms");
    budget("Search 5,000 nodes by ranked text", median(ranked), 5, "ms");
    // The session still holds the state.
    budget("Heap held by that state", (heap() - before) / 1e6, 5, "MB");
  }

  private void coldStart(Roots roots) throws Exception {
    ProcessBuilder builder =
        new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-cp",
            System.getProperty("java.class.path"),
            "ColdStart",
            Long.toString(roots.list().get(0).pid()));
    builder.redirectError(ProcessBuilder.Redirect.INHERIT);
    builder.environment().putAll(session.environment());
    List<Double> runs = new ArrayList<>();
    for (int i = 0; i < 5; i++) {
      long start = System.nanoTime();
      Process jvm = builder.start();
      if (jvm.inputReader().readLine() == null) {
        throw new IOException("The cold JVM got no state");
      }
      runs.add((System.nanoTime() - start) / 1e6);
      jvm.waitFor();
    }
    budget("From starting a JVM to its first state", median(runs), 1_000, "ms");
  }

  private void budget(String measure, double value, int limit, String unit) {
    budgets.add(
        "| %s | %.1f %s | under %d %s | %s |"
            .formatted(measure, value, unit, limit, unit, met(value < limit)));
  }

  private static long heap() {
    System.gc();
    return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
  }

  private static double millis(Runnable task) {
    long start = System.nanoTime();
    task.run();
    return (System.nanoTime() - start) / 1e6;
  }

  private static double median(List<Double> values) {
    Collections.sort(values);
    return values.get(values.size() / 2);
  }

  private static String met(boolean holds) {
    return holds ? "yes" : "NO";
  }
}
