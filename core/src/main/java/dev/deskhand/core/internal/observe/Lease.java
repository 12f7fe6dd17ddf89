package dev.deskhand.core.internal.observe;

import java.util.concurrent.atomic.AtomicInteger;

/** Counts the holders of native handles, and frees them when the last lets go. */
final class Lease {
  private final AtomicInteger holders = new AtomicInteger(1);
  private final Runnable free;

  Lease(Runnable free) {
    this.free = free;
  }

  /** Adds a holder. Returns false if the handles are freed already. */
  boolean retain() {
    return holders.getAndUpdate(count -> count == 0 ? 0 : count + 1) > 0;
  }

  void release() {
    if (holders.decrementAndGet() == 0) {
      free.run();
    }
  }
}
