package dev.deskhand.e2e.endurance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deskhand.Session;
import dev.deskhand.e2e.support.PrivateDesktop;
import java.util.ArrayList;
import java.util.List;

/**
 * Runs a {@link Crowd} for the number of rounds in its argument, and fails if what the JVM holds
 * has grown since the first fifth of them. It needs a JVM of its own, started with {@link
 * #JVM_OPTIONS}.
 */
public final class Endurance {
  /**
   * The heap is touched at the start, so that resident memory grows only with native memory, and
   * every full collection compacts, so that no dead objects count as used.
   */
  static final List<String> JVM_OPTIONS =
      List.of(
          "-Xms256m",
          "-Xmx256m",
          "-XX:+AlwaysPreTouch",
          "-XX:+UseSerialGC",
          "-XX:MarkSweepAlwaysCompactCount=1",
          "-XX:TieredStopAtLevel=1");

  private static final int CHECKPOINTS = 5;
  private static final long HEAP_SLACK_KIB = 4 << 10;
  private static final long NATIVE_SLACK_KIB = 48 << 10;
  private static final int THREAD_SLACK = 4;

  /** Each app's pool of connections fills as threads happen to meet, at three descriptors each. */
  private static final int DESCRIPTOR_SLACK = 24;

  private Endurance() {}

  public static void main(String[] arguments) throws Exception {
    int rounds = Integer.parseInt(arguments[0]);
    List<Usage> usages = new ArrayList<>();
    try (Session session = PrivateDesktop.configure().open()) {
      Crowd crowd = new Crowd(session);
      for (int part = 1; part <= CHECKPOINTS; part++) {
        crowd.runUntil(rounds * part / CHECKPOINTS);
        usages.add(Usage.now());
        System.out.printf(
            "%d rounds, %d races lost: %s%n",
            rounds * part / CHECKPOINTS, crowd.lostRaces(), usages.get(part - 1));
      }
    }
    Usage first = usages.get(0);
    Usage last = usages.get(CHECKPOINTS - 1);
    assertThat(last.heapKib()).as("heap").isLessThan(first.heapKib() + HEAP_SLACK_KIB);
    assertThat(last.residentKib())
        .as("resident memory")
        .isLessThan(first.residentKib() + NATIVE_SLACK_KIB);
    assertThat(last.threads()).as("threads").isLessThanOrEqualTo(first.threads() + THREAD_SLACK);
    assertThat(last.descriptors())
        .as("file descriptors")
        .isLessThanOrEqualTo(first.descriptors() + DESCRIPTOR_SLACK);
    System.out.println("Level");
  }
}
