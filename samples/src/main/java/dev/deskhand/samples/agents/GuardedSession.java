package dev.deskhand.samples.agents;

import dev.deskhand.Approver;
import dev.deskhand.DeniedException;
import dev.deskhand.Session;
import dev.deskhand.Turn;
import dev.deskhand.agent.AgentSettings;
import dev.deskhand.agent.Archive;
import dev.deskhand.agent.AuditLog;
import java.nio.file.Path;

/** Presses a control under guard rails, asking at the terminal, and shows what was recorded. */
public final class GuardedSession {
  private GuardedSession() {}

  /** Takes part of a window's title, the name of a control, and perhaps a settings file. */
  public static void main(String[] arguments) {
    if (arguments.length < 2) {
      System.err.println("Usage: GuardedSession TITLE CONTROL [SETTINGS.json]");
      System.exit(2);
    }
    AgentSettings settings =
        arguments.length > 2
            ? AgentSettings.read(Path.of(arguments[2]))
            : AgentSettings.builder().addDeniedApps("keepassxc").build();

    try (Session session = settings.open(Approver.console());
        Turn turn = session.beginTurn()) {
      System.out.println(session.roots().title(arguments[0]).observe().search(arguments[1]).act());
    } catch (DeniedException refusal) {
      System.out.println("Nothing was sent. " + refusal.getMessage());
    }

    AuditLog.at(settings.auditLog())
        .latest(1)
        .forEach(event -> System.out.println("Logged: " + AuditLog.toJson(event)));
    Archive.of(settings).list().stream()
        .findFirst()
        .ifPresent(newest -> System.out.println("Newest evidence: " + newest.id()));
  }
}
