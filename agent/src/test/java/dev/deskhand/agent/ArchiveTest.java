package dev.deskhand.agent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import dev.deskhand.AuditEvent;
import dev.deskhand.NotFoundException;
import dev.deskhand.Risk;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.AclEntry;
import java.nio.file.attribute.AclFileAttributeView;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchiveTest {
  @TempDir Path folder;

  private AgentSettings.Builder settings() {
    return AgentSettings.builder()
        .archiveDir(folder.resolve("archive"))
        .archiveMode(ArchiveMode.ALL_CONTROL);
  }

  /** Returns an archive that keeps whatever these tests put in. */
  private Archive roomy() {
    return Archive.of(settings().archiveRetentionDays(1_000).build());
  }

  private static Instant daysAgo(int days) {
    return Instant.now().minus(Duration.ofDays(days));
  }

  private static String add(Archive archive, String app, int daysAgo) {
    archive.onCall(Calls.of(Calls.press(daysAgo(daysAgo)).app(app)));
    return archive.list().stream()
        .filter(it -> it.event().app().equals(app))
        .findFirst()
        .orElseThrow()
        .id();
  }

  private static List<String> apps(Archive archive) {
    return archive.list().stream().map(found -> found.event().app()).toList();
  }

  @ParameterizedTest
  @CsvSource({"OFF, ''", "HIGH_RISK, risky", "ALL_CONTROL, risky unknown plain"})
  void theModeChoosesWhatIsKept(ArchiveMode mode, String kept) {
    Archive archive = Archive.of(settings().archiveMode(mode).build());
    archive.onCall(Calls.of(Calls.press(daysAgo(1)).app("risky").risk(Risk.SEND)));
    archive.onCall(Calls.of(Calls.press(daysAgo(2)).app("unknown").risk(Risk.UNKNOWN_ACTIVATION)));
    archive.onCall(Calls.of(Calls.press(daysAgo(3)).app("plain")));
    archive.onCall(Calls.of(Calls.press(daysAgo(4)).app("looked").isControl(false)));
    archive.onCall(
        Calls.of(
            AuditEvent.builder()
                .time(daysAgo(5))
                .duration(Duration.ZERO)
                .app("denied")
                .action("press")
                .isControl(true)
                .risk(Risk.SEND)
                .decision(AuditEvent.Decision.DENIED)
                .error("DeniedException")));
    assertThat(String.join(" ", apps(archive))).isEqualTo(kept);
  }

  @ParameterizedTest
  @CsvSource({"true, DELETE, true", "false, DELETE, false", "true, UNKNOWN_ACTIVATION, false"})
  void pinsHighRiskRecordsIfAsked(boolean autoPin, Risk risk, boolean pinned) {
    Archive archive = Archive.of(settings().archiveAutoPinHighRisk(autoPin).build());
    archive.onCall(Calls.of(Calls.press(Instant.now()).risk(risk)));
    assertThat(archive.list().get(0).isPinned()).isEqualTo(pinned);
  }

  @Test
  void pinsUnpinsAndDeletes() {
    Archive archive = roomy();
    String id = add(archive, "mail", 0);
    archive.pin(id);
    archive.pin(id);
    assertThat(archive.read(id).isPinned()).isTrue();
    assertThat(archive.read(id).after().orElseThrow()).hasBinaryContent(Calls.SCREEN.png());
    archive.unpin(id);
    assertThat(archive.read(id).isPinned()).isFalse();
    archive.delete(id);
    assertThat(folder.resolve("archive")).isEmptyDirectory();
    assertThatThrownBy(() -> archive.read(id)).isInstanceOf(NotFoundException.class);
  }

  @Test
  void anIdIsNeverAPath() {
    String id = add(roomy(), "mail", 0);
    assertThatThrownBy(() -> roomy().delete("../archive/" + id))
        .isInstanceOf(NotFoundException.class);
  }

  @Test
  void cleaningRemovesTheExpiredThenTheOldestButNeverThePinned() {
    Archive filling = roomy();
    filling.pin(add(filling, "pin", 9));
    add(filling, "old", 8);
    add(filling, "3rd", 3);
    add(filling, "2nd", 2);
    long size = filling.read(add(filling, "1st", 1)).bytes();

    assertThat(Archive.of(settings().build()).clean().removed()).isOne();
    assertThat(apps(filling)).containsExactly("1st", "2nd", "3rd", "pin");

    ArchiveCleanup toQuota = Archive.of(settings().archiveMaxBytes(size * 7 / 2).build()).clean();
    assertThat(apps(filling)).containsExactly("1st", "2nd", "pin");
    assertThat(toQuota.warnings()).isEmpty();
    assertThat(toQuota.remainingBytes())
        .isEqualTo(filling.list().stream().mapToLong(ArchiveRecord::bytes).sum());

    assertThat(Archive.of(settings().archiveMaxBytes(1).build()).clean().warnings())
        .singleElement()
        .asString()
        .contains("Pinned records", "archiveMaxBytes");
    assertThat(apps(filling)).containsExactly("pin");
  }

  @Test
  void callsKeepItWithinItsLimits() {
    add(roomy(), "old", 8);
    Archive archive = Archive.of(settings().archiveMaxBytes(15_000).build());
    archive.onCall(Calls.of(Calls.press(Instant.now()).isControl(false)));
    assertThat(apps(archive)).isEmpty();
    List.of(3, 2, 1).forEach(days -> add(archive, "day " + days, days));
    assertThat(apps(archive)).containsExactly("day 1", "day 2");
  }

  @Test
  void cleaningFollowsNoLinkAndLeavesOtherFiles() throws IOException {
    Path outside = Files.createDirectory(folder.resolve("outside"));
    Path precious = Files.writeString(outside.resolve("record.json"), "precious");
    Path archive = folder.resolve("archive");
    Path expired = archive.resolve(add(roomy(), "old", 8));
    Files.createSymbolicLink(expired.resolve("folder"), outside);
    Files.delete(expired.resolve("after.png"));
    Files.createSymbolicLink(expired.resolve("after.png"), precious);
    Files.createSymbolicLink(archive.resolve("20200101T000000000Z-000000000000"), outside);
    Files.createSymbolicLink(archive.resolve(".deskhand-removing-1"), outside);
    Path notes = Files.writeString(archive.resolve("notes.txt"), "mine");

    assertThat(roomy().list()).singleElement().satisfies(it -> assertThat(it.after()).isEmpty());
    assertThat(Archive.of(settings().build()).clean().removed()).isOne();
    assertThat(expired).doesNotExist();
    assertThat(precious).hasContent("precious");
    assertThat(notes).hasContent("mine");
  }

  @Test
  void cleaningRemovesAnAbandonedDraftButNotOneInProgress() throws IOException {
    Path abandoned = Files.createDirectories(folder.resolve("archive/.deskhand-writing-1"));
    Path inProgress = Files.createDirectories(folder.resolve("archive/.deskhand-writing-2"));
    Files.setLastModifiedTime(abandoned, FileTime.from(daysAgo(1)));
    roomy().clean();
    assertThat(abandoned).doesNotExist();
    assertThat(inProgress).exists();
  }

  @Test
  void aRecordOfALaterVersionHidesNoOther() throws IOException {
    String id = add(roomy(), "later", 1);
    add(roomy(), "mail", 0);
    Files.writeString(
        folder.resolve("archive").resolve(id).resolve("record.json"), "{\"version\":2}");
    assertThat(apps(roomy())).containsExactly("mail");
    assertThatThrownBy(() -> roomy().read(id)).hasMessageContainingAll(id, "version is 2");
  }

  @Test
  void onlyTheOwnerCanRead() throws IOException {
    add(roomy(), "mail", 0);
    try (Stream<Path> all = Files.walk(folder.resolve("archive"))) {
      assertThat(all)
          .hasSize(5)
          .allSatisfy(
              path ->
                  assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(path)))
                      .endsWith("------"));
    }
  }

  @Test
  void onlyTheOwnerCanReadWhereThereAreAccessLists() throws IOException {
    try (FileSystem windows =
        Jimfs.newFileSystem(
            Configuration.windows().toBuilder().setAttributeViews("basic", "acl").build())) {
      Archive archive = Archive.of(settings().archiveDir(windows.getPath("C:\\archive")).build());
      Path image = archive.read(add(archive, "mail", 0)).before().orElseThrow();
      AclFileAttributeView access = Files.getFileAttributeView(image, AclFileAttributeView.class);
      assertThat(access.getAcl()).map(AclEntry::principal).containsExactly(access.getOwner());
    }
  }

  @Test
  void aFullDiskIsReportedAndLeavesNoHalfRecord() throws IOException {
    try (FileSystem small =
        Jimfs.newFileSystem(
            Configuration.unix().toBuilder().setBlockSize(512).setMaxSize(12_000).build())) {
      Path place = small.getPath("/archive");
      Archive archive = Archive.of(settings().archiveDir(place).build());
      String id = add(archive, "fits", 0);
      assertThatThrownBy(() -> add(archive, "does not", 0))
          .isInstanceOf(UncheckedIOException.class)
          .hasMessageContainingAll(
              "Cannot add a record to the archive /archive", "out of disk space");
      try (Stream<Path> left = Files.list(place)) {
        assertThat(left).containsExactly(place.resolve(id));
      }
    }
  }
}
