package dev.deskhand.agent;

import java.util.List;
import org.immutables.value.Value;

/** What {@link Archive#clean()} did. */
@Value.Immutable
public abstract class ArchiveCleanup {
  ArchiveCleanup() {}

  /** How many records it removed. */
  public abstract int removed();

  /** Their size. */
  public abstract long freedBytes();

  /** The size of the records that remain. */
  public abstract long remainingBytes();

  /** What needs attention, such as pinned records that alone exceed the quota. */
  public abstract List<String> warnings();
}
