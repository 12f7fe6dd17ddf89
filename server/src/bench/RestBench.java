import dev.deskhand.Desktop;
import dev.deskhand.Query;
import dev.deskhand.Roots;
import dev.deskhand.Session;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The measurements of {@code scripts/bench.d/rest}. */
final class RestBench {
  private static final int CLIENTS = 16;
  private static final int WARM_UP = 200;
  private static final int ROUNDS = 300;

  private record Reply(int status, String body) {}

  private final Map<Integer, Integer> statuses = new ConcurrentSkipListMap<>();
  private final long serverPid;
  private final String url;
  private final String window;

  private RestBench(Process server, long appPid) throws IOException {
    serverPid = server.pid();
    url = group("Listening on (\\S+)", String.valueOf(server.inputReader().readLine()));
    window = "/windows/" + appPid;
  }

  public static void main(String[] arguments) throws Exception {
    long seconds = Long.parseLong(arguments[2]);
    System.setProperty("http.maxConnections", String.valueOf(CLIENTS + 1));
    try (Session desktop = Desktop.configure().privateDesktop().open()) {
      long pid = desktop.launch("mousepad").observe().root().pid();
      ProcessBuilder builder =
          new ProcessBuilder(
                  "java", "-Xmx256m", "-jar", arguments[0], "serve", "--bind", "127.0.0.1:0")
              .redirectError(ProcessBuilder.Redirect.INHERIT);
      builder.environment().putAll(desktop.environment());
      builder.environment().put("XDG_DATA_HOME", arguments[1]);
      builder.environment().remove("OCULOS_TOKEN");
      Process server = builder.start();
      try {
        RestBench bench = new RestBench(server, pid);
        System.out.println("| REST | Measured | Target |");
        System.out.println("|---|---|---|");
        bench.compareFinds(desktop.roots().pid(pid));
        bench.crowd(seconds);
      } finally {
        server.destroy();
        server.waitFor();
      }
    }
  }

  private void compareFinds(Roots app) throws Exception {
    Query save = Query.any().containing("save");
    List<Double> direct = new ArrayList<>();
    List<Double> overHttp = new ArrayList<>();
    for (int round = 0; round < WARM_UP + ROUNDS; round++) {
      direct.add(millis(() -> app.observe().search(save).list().get(0)));
      overHttp.add(millis(() -> firstId("q=save")));
    }
    double inProcess = median(direct.subList(WARM_UP, direct.size()));
    double served = median(overHttp.subList(WARM_UP, overHttp.size()));
    row("`find` in process", "%.1f ms".formatted(inProcess), "none");
    row("`find` over HTTP", "%.1f ms".formatted(served), "none");
    row("what HTTP adds", "%.1f ms".formatted(served - inProcess), "10 ms");
  }

  private void crowd(long seconds) throws Exception {
    String field = "/interact/" + firstId("type=edit");
    List<Long> heap = new ArrayList<>();
    List<Long> resident = new ArrayList<>();
    double slowestHealth = 0;
    for (int quarter = 0; quarter < 4; quarter++) {
      long end = System.nanoTime() + seconds * 250_000_000;
      slowestHealth = Math.max(slowestHealth, inAllClients(() -> work(field, end)));
      heap.add(liveHeapKib());
      resident.add(residentKib());
    }
    int requests = statuses.values().stream().mapToInt(Integer::intValue).sum();
    row("requests of %d clients in %d s".formatted(CLIENTS, seconds), requests, "none");
    row("replies by status", statuses, "no 5xx");
    row("slowest `/health` meanwhile", "%.0f ms".formatted(slowestHealth), "answers");
    double whileWaiting = inAllClients(() -> expect(408, window + "/wait?q=absent&timeout=3000"));
    row("slowest `/health` while all wait", "%.0f ms".formatted(whileWaiting), "answers");
    row("live heap after each quarter", mebibytes(heap), "level");
    row("resident set after each quarter", mebibytes(resident), "level");
    if (statuses.keySet().stream().anyMatch(status -> status >= 500)) {
      throw new IllegalStateException("The server failed some requests: " + statuses);
    }
  }

  private Void work(String field, long end) throws IOException {
    List<String> reads =
        List.of(
            "/windows",
            window + "/find?q=save",
            window + "/tree",
            window + "/screenshot",
            window + "/wait?type=edit");
    // Each client starts at another request, so that reads and actions overlap.
    for (long turn = Thread.currentThread().getId(); System.nanoTime() < end; turn++) {
      int kind = (int) (turn % (reads.size() + 1));
      Reply reply =
          kind < reads.size()
              ? send(reads.get(kind), "")
              : send(field + "/set-text", "{\"text\": \"turn " + turn + "\"}");
      statuses.merge(reply.status(), 1, Integer::sum);
    }
    return null;
  }

  /** Runs a task in every client, and returns the longest that {@code /health} took meanwhile. */
  private double inAllClients(Callable<?> task) throws Exception {
    ExecutorService clients = Executors.newFixedThreadPool(CLIENTS);
    List<Future<?>> running = new ArrayList<>();
    for (int client = 0; client < CLIENTS; client++) {
      running.add(clients.submit(task));
    }
    clients.shutdown();
    double slowest = 0;
    while (!clients.isTerminated()) {
      slowest = Math.max(slowest, millis(() -> expect(200, "/health")));
      Thread.sleep(100);
    }
    for (Future<?> client : running) {
      client.get();
    }
    return slowest;
  }

  private String firstId(String query) throws IOException {
    return group("\"oculos_id\":\"(\\w+)", expect(200, window + "/find?" + query));
  }

  private String expect(int status, String path) throws IOException {
    Reply reply = send(path, "");
    if (reply.status() != status) {
      throw new IllegalStateException(path + " gave " + reply);
    }
    return reply.body();
  }

  /** Posts the JSON if there is any, and else gets. */
  private Reply send(String path, String json) throws IOException {
    HttpURLConnection call = (HttpURLConnection) URI.create(url + path).toURL().openConnection();
    call.setReadTimeout(60_000);
    if (!json.isEmpty()) {
      call.setDoOutput(true);
      call.setRequestProperty("Content-Type", "application/json");
      call.getOutputStream().write(json.getBytes(StandardCharsets.UTF_8));
    }
    int status = call.getResponseCode();
    try (var body = status < 400 ? call.getInputStream() : call.getErrorStream()) {
      return new Reply(status, new String(body.readAllBytes(), StandardCharsets.UTF_8));
    }
  }

  /** A histogram counts what is left after a full collection. */
  private long liveHeapKib() throws IOException {
    String jcmd = Path.of(System.getProperty("java.home"), "bin", "jcmd").toString();
    Process histogram = new ProcessBuilder(jcmd, "" + serverPid, "GC.class_histogram").start();
    String text = histogram.inputReader().lines().collect(Collectors.joining("\n"));
    return Long.parseLong(group("Total +\\d+ +(\\d+)", text)) / 1024;
  }

  private long residentKib() throws IOException {
    String status = Files.readString(Path.of("/proc/" + serverPid + "/status"));
    return Long.parseLong(group("VmRSS:\\s+(\\d+)", status));
  }

  private static String mebibytes(List<Long> kibibytes) {
    return kibibytes.stream()
        .map(size -> "%.1f".formatted(size / 1024.0))
        .collect(Collectors.joining(", ", "", " MiB"));
  }

  private static String group(String pattern, String text) {
    Matcher matcher = Pattern.compile(pattern).matcher(text);
    if (!matcher.find()) {
      throw new IllegalStateException("Expected " + pattern + " in " + text);
    }
    return matcher.group(1);
  }

  private static double millis(Callable<?> work) throws Exception {
    long start = System.nanoTime();
    work.call();
    return (System.nanoTime() - start) / 1e6;
  }

  private static double median(List<Double> times) {
    return times.stream().sorted().toList().get(times.size() / 2);
  }

  private static void row(String name, Object measured, String target) {
    System.out.printf("| %s | %s | %s |%n", name, measured, target);
  }
}
