package dev.deskhand.server.inspector;

import com.google.common.collect.EvictingQueue;
import com.google.common.collect.Lists;
import dev.deskhand.AuditEvent;
import dev.deskhand.Call;
import dev.deskhand.CallListener;
import dev.deskhand.agent.AgentSettings;
import dev.deskhand.agent.AuditLog;
import dev.deskhand.server.rest.Broadcast;
import dev.deskhand.server.rest.Json;
import java.util.List;
import java.util.Queue;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The latest audit events: this server's own, or for a mere viewer those of the log's file. */
final class AuditFeed implements CallListener {
  private static final int KEPT = 200;

  private final Queue<AuditEvent> recent = EvictingQueue.create(KEPT);
  private final AgentSettings settings;
  private final Broadcast pages;

  AuditFeed(AgentSettings settings, Broadcast pages) {
    this.settings = settings;
    this.pages = pages;
  }

  @Override
  public void onCall(Call call) {
    synchronized (recent) {
      recent.add(call.event());
    }
    pages.send("audit", () -> json(call.event()));
  }

  /** Returns the events, newest first. */
  JsonNode latest() {
    if (settings.clientCompanionOnly()) {
      return Json.array(AuditLog.at(settings.auditLog()).latest(KEPT), AuditFeed::json);
    }
    synchronized (recent) {
      return Json.array(Lists.reverse(List.copyOf(recent)), AuditFeed::json);
    }
  }

  static JsonNode json(AuditEvent event) {
    return JsonMapper.shared().readTree(AuditLog.toJson(event));
  }
}
