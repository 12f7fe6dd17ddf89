package dev.deskhand.server;

import dev.deskhand.AuditEvent;
import dev.deskhand.agent.AgentSettings;
import dev.deskhand.agent.Archive;
import dev.deskhand.agent.ArchiveCleanup;
import dev.deskhand.agent.ArchiveRecord;
import dev.deskhand.agent.AuditLog;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;

/** Looks after the evidence archive. It never touches the desktop. */
@Command(name = "archive", description = "Lists, shows, pins and deletes the evidence of actions.")
final class ArchiveCommand extends Printing {
  @Option(
      names = "--settings",
      paramLabel = "FILE",
      scope = ScopeType.INHERIT,
      description = "JSON file with the archive's folder, retention and quota.")
  private @Nullable Path settingsFile;

  private Archive archive() {
    return Archive.of(
        settingsFile == null ? AgentSettings.builder().build() : AgentSettings.read(settingsFile));
  }

  @Command(description = "Lists the records, newest first.")
  void list() {
    archive().list().forEach(found -> out().println(line(found)));
  }

  @Command(description = "Shows a record's event and the files of its screenshots.")
  void show(@Parameters(paramLabel = "ID") String id) {
    ArchiveRecord found = archive().read(id);
    out().println("id: " + found.id());
    out().println("pinned: " + found.isPinned());
    out().println("bytes: " + found.bytes());
    out().println("event: " + AuditLog.toJson(found.event()));
    found.before().ifPresent(file -> out().println("before: " + file));
    found.after().ifPresent(file -> out().println("after: " + file));
    found.problems().forEach(problem -> out().println("problem: " + printable(problem)));
  }

  @Command(description = "Keeps records from being cleaned up.")
  void pin(@Parameters(paramLabel = "ID", arity = "1..*") List<String> ids) {
    ids.forEach(archive()::pin);
  }

  @Command(description = "Lets clean-up remove records again.")
  void unpin(@Parameters(paramLabel = "ID", arity = "1..*") List<String> ids) {
    ids.forEach(archive()::unpin);
  }

  @Command(description = "Deletes records, pinned or not.")
  void delete(@Parameters(paramLabel = "ID", arity = "1..*") List<String> ids) {
    ids.forEach(archive()::delete);
  }

  @Command(description = "Removes unpinned records that are too old or over the quota.")
  void clean() {
    ArchiveCleanup cleanup = archive().clean();
    out().println("removed: %s (%s bytes)".formatted(cleanup.removed(), cleanup.freedBytes()));
    out().println("remaining: " + cleanup.remainingBytes() + " bytes");
    cleanup.warnings().forEach(warning -> err().println("deskhand: " + warning));
  }

  private static String line(ArchiveRecord found) {
    AuditEvent event = found.event();
    return String.join(
        "\t",
        found.id(),
        found.isPinned() ? "pinned" : "-",
        word(event.risk()),
        word(event.outcome()),
        printable(event.app()),
        printable(event.action()),
        printable(event.element().orElse("-")));
  }

  private static String word(Optional<? extends Enum<?>> constant) {
    return constant.map(it -> it.name().toLowerCase(Locale.ROOT).replace('_', '-')).orElse("-");
  }

  /** An app chooses its own name, which must not start a column or command the terminal. */
  private static String printable(String text) {
    return text.replaceAll("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}]", " ");
  }
}
