package dev.deskhand.linux.internal.desktop;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Finds the processes of one private desktop, by its runtime folder and not by its own mark. */
public final class DesktopProcesses {
  private DesktopProcesses() {}

  static List<ProcessHandle> all(String runtimeFolder) {
    return ProcessHandle.allProcesses()
        .filter(process -> environment(process).contains("XDG_RUNTIME_DIR=" + runtimeFolder + "\0"))
        .toList();
  }

  /** Returns the desktop's process that runs a program. */
  public static ProcessHandle find(Map<String, String> environment, String program) {
    return all(environment.get("XDG_RUNTIME_DIR")).stream()
        .filter(process -> process.info().command().orElse("").endsWith("/" + program))
        .findFirst()
        .orElseThrow();
  }

  private static String environment(ProcessHandle process) {
    try {
      return Files.readString(Path.of("/proc/" + process.pid() + "/environ"), ISO_8859_1);
    } catch (IOException endedOrForeign) {
      return "";
    }
  }
}
