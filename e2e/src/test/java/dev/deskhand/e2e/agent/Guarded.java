package dev.deskhand.e2e.agent;

import dev.deskhand.ApprovalRequest;
import dev.deskhand.Approver;
import dev.deskhand.Session;
import dev.deskhand.agent.AgentSettings;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/**
 * Opens sessions on a test's desktop from settings files, and notes what their approver is asked.
 */
final class Guarded implements AutoCloseable {
  private static final JsonMapper JSON = new JsonMapper();

  final List<ApprovalRequest> requests = new CopyOnWriteArrayList<>();
  volatile Approver approver = request -> true;

  private final List<Session> sessions = new ArrayList<>();
  private final Path folder;
  private final Map<String, String> desktop;

  Guarded(Path folder, Map<String, String> desktop) {
    this.folder = folder;
    this.desktop = desktop;
  }

  /** Reads these keys from a file, where access is allowed and data stays in the test's folder. */
  AgentSettings read(String keys) {
    ObjectNode json =
        JSON.createObjectNode()
            .put("accessPolicy", "allow")
            .put("archiveDir", "archive")
            .put("auditLog", "audit.jsonl");
    json.set("env", JSON.valueToTree(desktop));
    JSON.readerForUpdating(json).readValue("{" + keys.replace('\'', '"') + "}");
    try {
      return AgentSettings.read(
          Files.writeString(folder.resolve("settings.json"), json.toString()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  Session open(String keys) {
    Session session =
        read(keys).open(request -> requests.add(request) && approver.approve(request));
    sessions.add(session);
    return session;
  }

  @Override
  public void close() {
    sessions.forEach(Session::close);
  }
}
