package dev.deskhand.e2e.input;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deskhand.Session;
import dev.deskhand.e2e.support.Checkout;
import dev.deskhand.e2e.support.Fixture;
import dev.deskhand.e2e.support.PrivateDesktop;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** A private desktop for a test that changes its keymap or ends its servers. */
final class Stage implements AutoCloseable {
  final Session session;
  private final String runtimeFolder;

  Stage() {
    this(Map.of());
  }

  Stage(Map<String, String> variables) {
    session = PrivateDesktop.configure().environment(variables).open();
    runtimeFolder = session.environment().get("XDG_RUNTIME_DIR");
  }

  /** Runs a program on this desktop to its end, and returns what it printed. */
  String run(String... command) throws IOException, InterruptedException {
    ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
    builder.environment().putAll(session.environment());
    Process process = builder.start();
    String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    assertThat(process.waitFor())
        .as("the status of %s, which said %s", command[0], output)
        .isZero();
    return output;
  }

  String keymap() throws IOException, InterruptedException {
    return run("xkbcomp", "-w", "0", session.environment().get("DISPLAY"), "-");
  }

  /** Opens a red xterm that logs each line that is typed into it. */
  Fixture terminal(String title, String geometry) {
    String script = "echo ready > \"$0\"; exec cat >> \"$0\"";
    return Fixture.launch(
        session,
        Checkout.newLog("xterm"),
        List.of(
            "xterm", "-T", title, "-bg", "red", "-geometry", geometry, "-e", "sh", "-c", script));
  }

  Path runtimeFolder() {
    return Path.of(runtimeFolder);
  }

  /** Returns the processes of this desktop, and no others. */
  List<ProcessHandle> processes() {
    return ProcessHandle.allProcesses()
        .filter(process -> environment(process).contains("XDG_RUNTIME_DIR=" + runtimeFolder + "\0"))
        .toList();
  }

  static String program(ProcessHandle process) {
    return process.info().command().orElse("").replaceFirst(".*/", "");
  }

  void kill(String program) {
    ProcessHandle victim =
        processes().stream()
            .filter(found -> program(found).equals(program))
            .findFirst()
            .orElseThrow();
    victim.destroyForcibly();
    victim.onExit().join();
  }

  private static String environment(ProcessHandle process) {
    try {
      Path file = Path.of("/proc/" + process.pid() + "/environ");
      return Files.readString(file, StandardCharsets.ISO_8859_1);
    } catch (IOException endedOrForeign) {
      return "";
    }
  }

  @Override
  public void close() {
    session.close();
  }
}
