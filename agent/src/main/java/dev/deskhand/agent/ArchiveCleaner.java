package dev.deskhand.agent;

import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.Map;

/** Applies an archive's retention and quota. */
final class ArchiveCleaner {
  private static final Duration INTERVAL = Duration.ofHours(1);

  private final RecordStore store;
  private final Duration retention;
  private final long quota;
  private Instant due = Instant.MIN;
  private long addedBytes;

  ArchiveCleaner(RecordStore store, AgentSettings settings) {
    this.store = store;
    this.retention = Duration.ofDays(settings.archiveRetentionDays());
    this.quota = settings.archiveMaxBytes();
  }

  /**
   * Notes what a call added, and returns whether it should clean up: the first call, then hourly
   * and after each hundredth of the quota. Doing it always would make each call visit every record.
   */
  synchronized boolean isDueAfter(long bytes) {
    addedBytes += bytes;
    Instant now = Instant.now();
    if (now.isBefore(due) && addedBytes <= quota / 100) {
      return false;
    }
    due = now.plus(INTERVAL);
    addedBytes = 0;
    return true;
  }

  ArchiveCleanup clean(Instant now) throws IOException {
    store.removeLeftovers(now);
    Map<RecordFolder, Long> sizes = sizes();
    long remaining = sizes.values().stream().mapToLong(Long::longValue).sum();
    long pinned = 0;
    long freed = 0;
    int removed = 0;
    ImmutableArchiveCleanup.Builder result = ImmutableArchiveCleanup.builder();
    // Oldest first, so the expired ones have gone before the quota claims any other.
    for (Map.Entry<RecordFolder, Long> entry : sizes.entrySet()) {
      RecordFolder folder = entry.getKey();
      if (folder.isPinned()) {
        pinned += entry.getValue();
      } else if (remaining > quota || folder.isOlderThan(now.minus(retention))) {
        try {
          store.remove(folder.path());
          removed++;
          freed += entry.getValue();
          remaining -= entry.getValue();
        } catch (NoSuchFileException pinnedOrRemovedMeanwhile) {
          remaining -= store.find(folder.id()).isPresent() ? 0 : entry.getValue();
        } catch (IOException e) {
          result.addWarnings("Cannot remove the record " + folder.id() + ": " + e);
        }
      }
    }
    if (pinned > quota) {
      result.addWarnings(
          "Pinned records take %s bytes, more than archiveMaxBytes (%s). Unpin or delete some."
              .formatted(pinned, quota));
    }
    return result.removed(removed).freedBytes(freed).remainingBytes(remaining).build();
  }

  private Map<RecordFolder, Long> sizes() throws IOException {
    Map<RecordFolder, Long> sizes = new LinkedHashMap<>();
    for (RecordFolder folder : store.list()) {
      try {
        sizes.put(folder, folder.bytes());
      } catch (NoSuchFileException pinnedOrRemovedMeanwhile) {
        // The next clean-up sees it under its new name.
      }
    }
    return sizes;
  }
}
