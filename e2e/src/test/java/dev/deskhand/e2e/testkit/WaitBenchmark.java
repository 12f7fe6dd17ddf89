package dev.deskhand.e2e.testkit;

import static dev.deskhand.testkit.DesktopAssertions.assertThat;

import dev.deskhand.Locator;
import dev.deskhand.Mode;
import dev.deskhand.Query;
import dev.deskhand.Session;
import dev.deskhand.e2e.support.Checkout;
import dev.deskhand.e2e.support.Fixture;
import dev.deskhand.e2e.support.PrivateDesktop;
import dev.deskhand.e2e.support.Toolkit;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** What {@code scripts/bench wait} runs. That script states the method. */
public final class WaitBenchmark {
  private WaitBenchmark() {}

  public static void main(String[] arguments) {
    System.out.println("| Wait | Nodes | Runs | Median ms | Worst ms | Target ms | Met |");
    System.out.println("|---|--:|--:|--:|--:|--:|---|");
    try (Session session = PrivateDesktop.configure().open()) {
      try (Fixture small = launch(session, 20)) {
        measure("Notice a change", small, 25, 100, run -> noticeMillis(small, run));
        measure("Give up after 2 s", small, 5, 2_500, run -> giveUpMillis(small));
      }
      try (Fixture large = launch(session, 5_000)) {
        measure("Give up after 2 s", large, 5, 2_500, run -> giveUpMillis(large));
      }
    }
  }

  private static Fixture launch(Session session, int buttons) {
    List<String> command = new ArrayList<>(Toolkit.python("linux/wait_fixture.py"));
    command.add(String.valueOf(buttons));
    return Fixture.launch(session, Checkout.newLog("wait"), command);
  }

  private static void measure(
      String name, Fixture app, int runs, int target, IntToDoubleFunction run) {
    int nodes = app.roots().observe(Mode.SEMANTIC).elements().size();
    double[] millis = IntStream.rangeClosed(1, runs).mapToDouble(run).sorted().toArray();
    double worst = millis[runs - 1];
    System.out.printf(
        "| %s | %d | %d | %.0f | %.0f | %d | %s |%n",
        name, nodes, runs, millis[runs / 2], worst, target, worst <= target ? "yes" : "NO");
  }

  private static double noticeMillis(Fixture app, int run) {
    app.roots().locate(Query.button("Arm")).act();
    assertThat(app.roots().locate("Fired " + run)).isVisible();
    long noticed = ChronoUnit.MICROS.between(Instant.EPOCH, Instant.now());
    String prefix = "fired " + run + " ";
    app.log().awaitMatch(prefix + ".*");
    String line =
        app.log().lines().stream().filter(it -> it.startsWith(prefix)).findFirst().orElseThrow();
    return (noticed - Long.parseLong(line.substring(prefix.length()))) / 1e3;
  }

  private static double giveUpMillis(Fixture app) {
    Locator missing = app.roots().locate(Query.button("Missing")).within(Duration.ofSeconds(2));
    long start = System.nanoTime();
    try {
      assertThat(missing).isVisible();
    } catch (AssertionError expected) {
      return (System.nanoTime() - start) / 1e6;
    }
    throw new IllegalStateException("Found a button that the app does not have");
  }
}
