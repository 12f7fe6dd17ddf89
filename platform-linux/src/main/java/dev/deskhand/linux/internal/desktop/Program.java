package dev.deskhand.linux.internal.desktop;

import dev.deskhand.DeadlineException;
import dev.deskhand.UnavailableException;
import dev.deskhand.spi.Deadline;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** One of a desktop's servers, which prints a line once it is ready. */
final class Program {
  private static final int LOG_TAIL = 600;

  private final String name;
  private final Path log;
  private final FutureTask<@Nullable String> firstLine;

  Program(Path folder, Map<String, String> environment, String... command) throws IOException {
    name = command[0];
    log = folder.resolve(name + ".log");
    ProcessBuilder builder =
        new ProcessBuilder(List.of(command)).directory(folder.toFile()).redirectError(log.toFile());
    builder.environment().clear();
    builder.environment().putAll(environment);
    Process process = builder.start();
    process.getOutputStream().close();
    BufferedReader output = process.inputReader(StandardCharsets.UTF_8);
    firstLine = new FutureTask<>(output::readLine);
    Thread reader = new Thread(() -> drain(output), "deskhand-desktop-" + name);
    reader.setDaemon(true);
    reader.start();
  }

  /** Services that the bus starts inherit its pipe, and would block once that was full. */
  private void drain(BufferedReader output) {
    firstLine.run();
    try (output) {
      output.transferTo(Writer.nullWriter());
    } catch (IOException e) {
      // The pipe closes with the desktop.
    }
  }

  /** Waits for the line that says it is ready, and returns it. */
  String awaitReady(Deadline deadline) throws IOException {
    try {
      String line = firstLine.get(deadline.remainingNanos(), TimeUnit.NANOSECONDS);
      if (line == null) {
        throw new UnavailableException(name + " ended while the private desktop started." + said());
      }
      return line.strip();
    } catch (ExecutionException e) {
      throw new IOException("Cannot read from " + name, e);
    } catch (TimeoutException e) {
      throw new UnavailableException(name + " was not ready in time." + said(), e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new DeadlineException("Interrupted while the private desktop started", e);
    }
  }

  private String said() throws IOException {
    String text = new String(Files.readAllBytes(log), StandardCharsets.UTF_8).strip();
    return text.isEmpty()
        ? ""
        : " It said: " + text.substring(Math.max(0, text.length() - LOG_TAIL));
  }
}
