package dev.deskhand.e2e.endurance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deskhand.ActResult;
import dev.deskhand.Action;
import dev.deskhand.Mode;
import dev.deskhand.Outcome;
import dev.deskhand.Query;
import dev.deskhand.Role;
import dev.deskhand.Session;
import dev.deskhand.StaleStateException;
import dev.deskhand.UiState;
import dev.deskhand.e2e.support.Fixture;
import dev.deskhand.e2e.support.FixtureLog;
import dev.deskhand.e2e.support.Toolkit;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.awaitility.Awaitility;

/** Eight threads that observe and act on three apps at once, and what the apps must have logged. */
final class Crowd {
  private static final int THREADS = 8;
  private static final int RACING_ONE_IN = 8;

  private record App(Fixture fixture, AtomicInteger presses, Set<String> texts) {}

  private final List<App> apps;
  private final AtomicInteger rounds = new AtomicInteger();
  private final AtomicInteger lostRaces = new AtomicInteger();

  Crowd(Session session) {
    apps =
        Stream.of(Toolkit.GTK3, Toolkit.GTK4, Toolkit.QT)
            .map(
                toolkit ->
                    new App(
                        toolkit.launch(session),
                        new AtomicInteger(),
                        ConcurrentHashMap.<String>newKeySet()))
            .toList();
  }

  int lostRaces() {
    return lostRaces.get();
  }

  /** Runs until this many actions in all have been delivered, then checks each app's own log. */
  void runUntil(int total) throws InterruptedException, ExecutionException {
    ExecutorService threads = Executors.newFixedThreadPool(THREADS);
    List<Callable<Integer>> workers =
        IntStream.range(0, THREADS)
            .<Callable<Integer>>mapToObj(
                index ->
                    () -> {
                      work(apps.get(index % apps.size()), new Random(index + 31L * total), total);
                      return index;
                    })
            .toList();
    try {
      for (Future<Integer> worker : threads.invokeAll(workers)) {
        worker.get();
      }
    } finally {
      threads.shutdown();
    }
    assertThat(threads.awaitTermination(1, TimeUnit.MINUTES)).isTrue();
    apps.forEach(Crowd::checkLog);
  }

  private void work(App app, Random random, int total) {
    while (rounds.get() < total) {
      // If every round raced, two of three would be lost, and a long run would take hours.
      if (random.nextInt(RACING_ONE_IN) == 0) {
        round(app, random);
      } else {
        synchronized (app.fixture()) {
          round(app, random);
        }
      }
    }
  }

  private void round(App app, Random random) {
    UiState ui = app.fixture().roots().observe(Mode.SEMANTIC);
    try {
      act(app, ui, random);
      rounds.incrementAndGet();
    } catch (StaleStateException e) {
      lostRaces.incrementAndGet();
    }
  }

  private static void act(App app, UiState ui, Random random) {
    int choice = random.nextInt(20);
    if (choice == 0) {
      assertThat(ui.screenshot().area().isEmpty()).isFalse();
    }
    if (choice < 3) {
      // The windows overlap, so a click lands right only if raising and clicking are one step.
      ui.search(Query.button("Nothing")).act(choice == 1 ? Action.press() : Action.click()).then();
      app.presses().incrementAndGet();
    } else {
      String text = Long.toHexString(random.nextLong());
      ActResult result = ui.search(Query.role(Role.EDIT).named("Name")).act(Action.setText(text));
      assertThat(result.outcome()).as(result.toString()).isEqualTo(Outcome.WORKED);
      app.texts().add("text Name=" + text);
    }
  }

  private static void checkLog(App app) {
    Awaitility.await()
        .atMost(FixtureLog.PATIENCE)
        .untilAsserted(
            () ->
                assertThat(app.fixture().log().count("press Nothing"))
                    .isEqualTo(app.presses().get()));
    List<String> lines = app.fixture().log().lines();
    assertThat(lines.stream().filter(line -> line.startsWith("press ")))
        .allMatch("press Nothing"::equals);
    app.texts().removeAll(new HashSet<>(lines));
    assertThat(app.texts()).as("texts that were WORKED but never reached the app").isEmpty();
  }
}
