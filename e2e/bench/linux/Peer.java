import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintStream;
import java.util.Map;

/** Another tool in a process of its own, which times each command itself. */
final class Peer implements AutoCloseable {
  record Run(double millis, int nodes) {
    Run better(Run other) {
      return other.millis < millis ? other : this;
    }
  }

  private final Process process;
  private final BufferedReader answers;
  private final PrintStream commands;

  Peer(Map<String, String> environment, String... command) throws IOException {
    ProcessBuilder builder = new ProcessBuilder(command);
    builder.environment().putAll(environment);
    process = builder.redirectError(ProcessBuilder.Redirect.INHERIT).start();
    answers = process.inputReader(UTF_8);
    commands = new PrintStream(process.getOutputStream(), true, UTF_8);
  }

  Run run(String command) throws IOException {
    commands.println(command);
    String answer = answers.readLine();
    if (answer == null) {
      throw new IOException("The peer ended without answering: " + command);
    }
    String[] fields = answer.split(" ", 2);
    return new Run(Double.parseDouble(fields[0]), Integer.parseInt(fields[1]));
  }

  @Override
  public void close() {
    process.destroy();
  }
}
