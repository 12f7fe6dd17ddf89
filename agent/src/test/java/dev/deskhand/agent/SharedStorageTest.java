package dev.deskhand.agent;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deskhand.AuditEvent;
import dev.deskhand.NotFoundException;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Real processes share one archive and one log, and are killed while they write. */
@Timeout(600)
class SharedStorageTest {
  @TempDir Path folder;
  private final List<Process> writers = new ArrayList<>();

  @AfterEach
  void endWriters() {
    writers.forEach(writer -> writer.destroyForcibly().onExit().join());
  }

  private Process start(String name, int calls) throws IOException {
    Process writer =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                RecordWriter.class.getName(),
                folder.toString(),
                name,
                Integer.toString(calls))
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    writers.add(writer);
    return writer;
  }

  @Test
  void fiftyKillsLoseNoFinishedRecordAndLeaveNoHalfOne() throws IOException {
    Random random = new Random(50);
    List<String> finished = new ArrayList<>();
    for (int pair = 0; pair < 25; pair++) {
      for (Process writer : List.of(start("a" + pair, 1_000), start("b" + pair, 1_000))) {
        BufferedReader reports = writer.inputReader();
        finished.add(reports.readLine());
        // This chooses the moment of the kill; nothing is waited for.
        LockSupport.parkNanos(random.nextInt(20_000_000));
        // Through the handle, which leaves the pipe open for what was reported last.
        writer.toHandle().destroyForcibly();
        reports.lines().forEach(finished::add);
      }
    }
    assertWholeAndComplete(finished);
  }

  @Test
  void twoProcessesWriteWhileAThirdCleans() throws IOException, InterruptedException {
    List<Process> both = List.of(start("a", 100), start("b", 100));
    Archive tight = archiveWithNoRoom();
    while (both.stream().anyMatch(Process::isAlive)) {
      tight.onCall(Calls.of(Calls.press(Instant.now()).app("unpinned")));
      tight.list();
    }
    List<String> finished = new ArrayList<>();
    for (Process writer : both) {
      assertThat(writer.waitFor()).isZero();
      writer.inputReader().lines().forEach(finished::add);
    }
    assertThat(finished).hasSize(200);
    assertWholeAndComplete(finished);
  }

  @Test
  void aPinThatSucceedsBeatsACleanUpUnderWay() {
    Archive roomy = archiveWith(Long.MAX_VALUE);
    for (int i = 0; i < 100; i++) {
      roomy.onCall(Calls.of(Calls.press(Instant.now())));
    }
    List<String> ids = roomy.list().stream().map(ArchiveRecord::id).toList();
    CompletableFuture<ArchiveCleanup> cleaning =
        CompletableFuture.supplyAsync(archiveWithNoRoom()::clean);
    List<String> pinned = new ArrayList<>();
    for (String id : ids) {
      try {
        roomy.pin(id);
        pinned.add(id);
        roomy.read(id);
      } catch (NotFoundException tooLate) {
        assertThat(pinned).doesNotContain(id);
      }
    }
    assertThat(cleaning.join().removed()).isEqualTo(ids.size() - pinned.size());
    assertThat(roomy.list()).map(ArchiveRecord::id).isEqualTo(pinned);
  }

  private Archive archiveWithNoRoom() {
    return archiveWith(1);
  }

  private Archive archiveWith(long quota) {
    return Archive.of(
        AgentSettings.builder()
            .from(RecordWriter.settings(folder))
            .archiveMode(ArchiveMode.ALL_CONTROL)
            .archiveMaxBytes(quota)
            .build());
  }

  private void assertWholeAndComplete(List<String> finished) throws IOException {
    AgentSettings settings = RecordWriter.settings(folder);
    List<ArchiveRecord> records = Archive.of(settings).list();
    assertThat(records).map(found -> found.event().app()).containsAll(finished);
    byte[] png = Calls.SCREEN.png();
    for (ArchiveRecord found : records) {
      assertThat(found.before().orElseThrow()).hasBinaryContent(png);
      assertThat(found.after().orElseThrow()).hasBinaryContent(png);
    }
    try (Stream<Path> folders = Files.list(settings.archiveDir())) {
      assertThat(folders.filter(path -> !path.getFileName().toString().startsWith(".")))
          .as("folders, of which list() would leave out a damaged one")
          .hasSameSizeAs(records);
    }
    List<AuditEvent> events = AuditLog.at(settings.auditLog()).latest(10_000);
    assertThat(events).map(AuditEvent::app).containsAll(finished);
    assertThat(Files.readAllLines(settings.auditLog()).stream().filter(line -> !line.isEmpty()))
        .hasSameSizeAs(events);
  }
}
