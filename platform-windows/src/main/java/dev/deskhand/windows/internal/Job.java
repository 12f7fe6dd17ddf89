package dev.deskhand.windows.internal;

import dev.deskhand.DeadlineException;
import dev.deskhand.spi.Receipt;

/**
 * What a caller and the worker that serves it agree on. A caller that runs out of time abandons the
 * job, and learns for certain whether anything was sent; the worker sends nothing after that.
 */
final class Job {
  private boolean abandoned;
  private boolean sending;

  /** Throws if the caller has gone. */
  synchronized void check() {
    if (abandoned) {
      throw new DeadlineException("The caller has stopped waiting");
    }
  }

  /** Called before each thing that the app will notice. Throws if the caller has gone. */
  synchronized void beginSending() {
    check();
    sending = true;
  }

  synchronized boolean hasBegunSending() {
    return sending;
  }

  synchronized void abandon() {
    abandoned = true;
  }

  /** Returns the receipt of a delivery that stops here. */
  Receipt stopped(String reason) {
    return hasBegunSending() ? Receipt.uncertain(reason) : Receipt.notSent(reason);
  }

  /** Waits a moment, for a state that Windows gives no signal of. */
  void pause(int millis) {
    try {
      Thread.sleep(millis);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      abandon();
    }
    check();
  }
}
