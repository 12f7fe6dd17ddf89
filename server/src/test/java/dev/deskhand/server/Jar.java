package dev.deskhand.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** Runs the finished {@code deskhand.jar}, which is there for tests named {@code *IT}. */
public final class Jar {
  public record Finished(int exitCode, String out, String err) {}

  private Jar() {}

  /** Returns the command line. Its options make a short run cheaper. */
  public static List<String> command(String... arguments) {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-jar"));
    command.add(Path.of("target/deskhand.jar").toAbsolutePath().toString());
    command.addAll(List.of(arguments));
    return command;
  }

  /** Sets up a process that sees no desktop but the given one, and keeps its data in a folder. */
  public static ProcessBuilder process(
      List<String> command, Map<String, String> desktop, Path data) {
    ProcessBuilder builder = new ProcessBuilder(command);
    List.of(
            "DISPLAY",
            "WAYLAND_DISPLAY",
            "DBUS_SESSION_BUS_ADDRESS",
            "AT_SPI_BUS_ADDRESS",
            "XDG_RUNTIME_DIR",
            "OCULOS_TOKEN")
        .forEach(builder.environment()::remove);
    builder.environment().putAll(desktop);
    builder.environment().put("XDG_DATA_HOME", data.toString());
    return builder;
  }

  /** Runs a process to its end, with no input. */
  public static Finished finish(ProcessBuilder builder, Path scratch)
      throws IOException, InterruptedException {
    Path out = Files.createTempFile(scratch, "out", ".txt");
    Path err = Files.createTempFile(scratch, "err", ".txt");
    Process process = builder.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
    try {
      process.getOutputStream().close();
      assertThat(process.waitFor(5, TimeUnit.MINUTES)).as("%s ended", builder.command()).isTrue();
      return new Finished(process.exitValue(), Files.readString(out), Files.readString(err));
    } finally {
      process.destroy();
    }
  }
}
