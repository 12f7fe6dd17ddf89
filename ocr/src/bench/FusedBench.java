import dev.deskhand.Desktop;
import dev.deskhand.Mode;
import dev.deskhand.Roots;
import dev.deskhand.Session;
import java.util.Arrays;
import java.util.Locale;

/** Run by scripts/bench.d/ocr, which states the method. Takes the programs to observe. */
public final class FusedBench {
  private static final int WARM_UP = 15;
  private static final int ROUNDS = 40;

  public static void main(String[] programs) {
    System.out.println("| Fully accessible window | FUSED | SEMANTIC | Ratio | Target |");
    System.out.println("|---|---|---|---|---|");
    for (String program : programs) {
      try (Session session = Desktop.configure().privateDesktop().open()) {
        compare(program, session.launch(program));
      }
    }
  }

  private static void compare(String program, Roots app) {
    Mode[] modes = {Mode.FUSED, Mode.SEMANTIC};
    double[][] millis = new double[2][ROUNDS];
    for (int round = -WARM_UP; round < ROUNDS; round++) {
      for (int turn = 0; turn < 2; turn++) {
        int which = Math.floorMod(round + turn, 2);
        long start = System.nanoTime();
        app.observe(modes[which]);
        millis[which][Math.max(0, round)] = (System.nanoTime() - start) / 1e6;
      }
    }
    double fused = median(millis[0]);
    double semantic = median(millis[1]);
    System.out.printf(
        Locale.ROOT,
        "| %s, %d elements | %.1f ms | %.1f ms | %.2f | at most 1.3 |%n",
        program,
        app.observe().elements().size(),
        fused,
        semantic,
        fused / semantic);
  }

  private static double median(double[] values) {
    Arrays.sort(values);
    return values[values.length / 2];
  }
}
