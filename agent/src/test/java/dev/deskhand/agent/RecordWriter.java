package dev.deskhand.agent;

import dev.deskhand.Call;
import dev.deskhand.Risk;
import java.nio.file.Path;
import java.time.Instant;

/**
 * A process that logs and archives calls without a pause, and prints the name of each when it is
 * done. Its arguments are a folder, its own name and a number of calls.
 */
public final class RecordWriter {
  private RecordWriter() {}

  static AgentSettings settings(Path folder) {
    return AgentSettings.builder()
        .archiveDir(folder.resolve("archive"))
        .auditLog(folder.resolve("audit.jsonl"))
        .build();
  }

  public static void main(String[] arguments) {
    AgentSettings settings = settings(Path.of(arguments[0]));
    Archive archive = Archive.of(settings);
    AuditLog log = AuditLog.at(settings.auditLog());
    for (int i = 0; i < Integer.parseInt(arguments[2]); i++) {
      String name = arguments[1] + "-" + i;
      Call call = Calls.of(Calls.press(Instant.now()).app(name).risk(Risk.DELETE));
      archive.onCall(call);
      log.onCall(call);
      System.out.println(name);
    }
  }
}
