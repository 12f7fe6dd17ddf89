package dev.deskhand.agent;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deskhand.Access;
import dev.deskhand.AuditEvent;
import dev.deskhand.AutomaticScreenshots;
import dev.deskhand.Risk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Files in users' hands look like these samples, so the samples never change. */
class Version1Test {
  static final Path SAMPLES = Path.of("src/test/resources/version1").toAbsolutePath();

  @Test
  void readsEveryKeyOfTheSettings() {
    assertThat(AgentSettings.read(SAMPLES.resolve("settings.json"))).isEqualTo(settingsIn(SAMPLES));
  }

  static AgentSettings settingsIn(Path folder) {
    return AgentSettings.builder()
        .accessPolicy(Access.ALLOW_OBSERVATION)
        .addAllowedApps("mousepad", "记事本")
        .addDeniedApps("keepassxc")
        .highRiskConfirmation(false)
        .putHighRiskKeywords(Risk.DELETE, List.of("löschen"))
        .putHighRiskKeywords(Risk.UPLOAD, List.of())
        .confirmUnknownActivations(false)
        .automaticScreenshots(AutomaticScreenshots.BEFORE_AND_AFTER)
        .maxAutomaticScreenshotsPerTurn(4)
        .maxAutomaticScreenshotBytesPerTurn(5_000_000)
        .archiveMode(ArchiveMode.ALL_CONTROL)
        .archiveRetentionDays(30)
        .archiveMaxBytes(5_000_000_000L)
        .archiveAutoPinHighRisk(false)
        .archiveDir(folder.resolve("evidence"))
        .auditLog(folder.resolve("logs/audit.jsonl"))
        .toolCallTimeout(Duration.ofSeconds(45))
        .failOnStartupError(false)
        .reconnectEnabled(false)
        .reconnectInitialDelay(Duration.ofMillis(100))
        .reconnectMaxDelay(Duration.ofSeconds(2))
        .reconnectMaxAttempts(3)
        .cleanupOnTurnEnd(false)
        .cleanupTimeout(Duration.ofMillis(2500))
        .cleanupGrace(Duration.ofMillis(250))
        .cwd(folder.resolve("work"))
        .putEnv("GREETING", "grüß dich")
        .clientCompanionOnly(true)
        .build();
  }

  @Test
  void readsTheAuditLogAndWritesItTheSame(@TempDir Path folder) {
    Path sample = SAMPLES.resolve("audit.jsonl");
    List<AuditEvent> events = AuditLog.at(sample).latest(10);
    assertThat(events).hasSize(3).element(1).isEqualTo(Calls.sample());

    AuditLog copy = AuditLog.at(folder.resolve("copy.jsonl"));
    List.of(events.get(2), events.get(1), events.get(0)).forEach(copy::append);
    assertThat(folder.resolve("copy.jsonl")).hasSameBinaryContentAs(sample);
  }

  @Test
  void readsTheArchiveAndWritesItTheSame(@TempDir Path folder) throws IOException {
    ArchiveRecord sample = archiveIn(SAMPLES.resolve("archive")).list().get(0);
    assertThat(sample.id()).isEqualTo("20260301T093000250Z-3fa1c29b07de");
    assertThat(sample.event()).isEqualTo(Calls.sample());
    assertThat(sample.isPinned()).isTrue();
    assertThat(sample.after()).isEmpty();
    assertThat(ImageIO.read(sample.before().orElseThrow().toFile()).getWidth()).isEqualTo(2);

    Archive archive = archiveIn(folder);
    archive.onCall(
        new Calls.Finished(
            Calls.sample(), Optional.of(Calls.SCREEN), Optional.empty(), sample.problems()));
    Path written = archive.list().get(0).before().orElseThrow();
    assertThat(folder.relativize(written).toString())
        .matches("20260301T093000250Z-[0-9a-f]{12}\\.pinned.before\\.png");
    assertThat(written.resolveSibling("record.json"))
        .hasContent(Files.readString(sample.before().orElseThrow().resolveSibling("record.json")));
  }

  private static Archive archiveIn(Path folder) {
    return Archive.of(AgentSettings.builder().archiveDir(folder).build());
  }
}
