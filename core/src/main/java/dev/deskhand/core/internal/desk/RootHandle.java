package dev.deskhand.core.internal.desk;

import dev.deskhand.RootRef;
import dev.deskhand.Session;
import dev.deskhand.core.internal.tree.Numbering;
import java.time.Duration;

/** What stays the same about a root for as long as it is open. */
public final class RootHandle implements RootRef {
  private final Session session;
  private final long number;
  private final Link link;
  private final Epoch epoch;
  private final Numbering numbering = new Numbering();
  private final long firstListed = System.nanoTime();

  RootHandle(Session session, long number, Link link, Epoch epoch) {
    this.session = session;
    this.number = number;
    this.link = link;
    this.epoch = epoch;
  }

  @Override
  public Session session() {
    return session;
  }

  public Link link() {
    return link;
  }

  /** Returns the epoch, which is the same object for all roots of one app. */
  public Epoch epoch() {
    return epoch;
  }

  public Numbering numbering() {
    return numbering;
  }

  /** Returns how long ago it was first listed. */
  public Duration age() {
    return Duration.ofNanos(System.nanoTime() - firstListed);
  }

  @Override
  public String toString() {
    return "@r" + number;
  }
}
