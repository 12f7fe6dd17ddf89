package dev.deskhand.e2e.endurance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deskhand.e2e.support.Checkout;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

/** The short form of {@code scripts/soak endurance}, which sets the property {@code rounds}. */
class EnduranceTest {
  @Test
  void eightThreadsOnThreeAppsLoseNothingAndLeakNothing() throws Exception {
    int rounds = Integer.getInteger("rounds", 150);
    List<String> command =
        new ArrayList<>(
            List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
    command.addAll(Endurance.JVM_OPTIONS);
    command.addAll(
        List.of(
            "-cp",
            System.getProperty("java.class.path"),
            Endurance.class.getName(),
            String.valueOf(rounds)));
    Path output = Checkout.newLog("endurance");
    Process jvm =
        new ProcessBuilder(command)
            .redirectErrorStream(true)
            .redirectOutput(output.toFile())
            .start();
    try {
      assertThat(jvm.waitFor(300L + rounds, TimeUnit.SECONDS)).as("it ends").isTrue();
    } finally {
      jvm.destroy();
    }
    System.out.print(Files.readString(output));
    assertThat(Files.readString(output)).endsWith("Level\n");
  }
}
