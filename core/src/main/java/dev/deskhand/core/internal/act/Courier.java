package dev.deskhand.core.internal.act;

import com.google.common.cache.CacheBuilder;
import dev.deskhand.DeadlineException;
import dev.deskhand.Delivery;
import dev.deskhand.UnsupportedActionException;
import dev.deskhand.core.internal.desk.Blocking;
import dev.deskhand.core.internal.desk.ListedRoot;
import dev.deskhand.core.internal.guard.Operation;
import dev.deskhand.spi.Backend;
import dev.deskhand.spi.Command;
import dev.deskhand.spi.Deadline;
import dev.deskhand.spi.Receipt;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/** Delivers the commands of one batch, and knows at every moment what has reached the app. */
final class Courier {
  /** One for each physical mouse and keyboard in this JVM. */
  private static final Map<String, Lock> INPUT_LOCKS =
      CacheBuilder.newBuilder().weakValues().<String, Lock>build().asMap();

  private final Operation operation;
  private final Backend backend;
  private final Runnable beforeSending;
  private Delivery delivery = Delivery.NOT_SENT;
  private int sentCount;
  private Deadline reactedBy = Deadline.after(Duration.ZERO);
  private Receipt lastReceipt = Receipt.sent();
  private @Nullable Lock heldInput;

  Courier(Operation operation, Backend backend, Runnable beforeSending) {
    this.operation = operation;
    this.backend = backend;
    this.beforeSending = beforeSending;
  }

  Delivery delivery() {
    return delivery;
  }

  /** Returns how many commands may have reached the app. */
  int sentCount() {
    return sentCount;
  }

  /** Returns when the app should have begun to act on the last command. */
  Deadline reactedBy() {
    return reactedBy;
  }

  Receipt lastReceipt() {
    return lastReceipt;
  }

  /** Records that the batch broke off for a cause that leaves its effect open. */
  void lostTrack() {
    delivery = Delivery.UNCERTAIN;
  }

  /** Counts as delivery what was only preparation, for a step that asked for nothing more. */
  void countAsSent() {
    sentCount++;
    delivery = Delivery.SENT;
  }

  /** Takes the mouse and keyboard until {@link #releaseInput}. */
  void takeInput() {
    if (heldInput == null && backend.inputDevice().isPresent()) {
      Lock lock =
          INPUT_LOCKS.computeIfAbsent(
              backend.inputDevice().get(), device -> new ReentrantLock(true));
      Blocking.lock(lock, operation.deadline(), "the mouse and keyboard");
      heldInput = lock;
    }
  }

  void releaseInput() {
    if (heldInput != null) {
      heldInput.unlock();
      heldInput = null;
    }
  }

  /** Sends a command for which there is no other way. */
  void send(ListedRoot root, Command command) {
    if (!offer(root, command)) {
      throw unsupported();
    }
  }

  /** Sends a command. Returns false, with nothing sent, if the back end cannot do it that way. */
  boolean offer(ListedRoot root, Command command) {
    beforeSending.run();
    Receipt receipt = deliver(root, command);
    if (receipt.delivery() == Delivery.NOT_SENT) {
      return refusal(receipt);
    }
    sentCount++;
    delivery = receipt.delivery();
    reactedBy = Deadline.after(root.info().reactionTime());
    if (delivery == Delivery.UNCERTAIN) {
      throw new StepFailure(Verdict.unknown("It may or may not have arrived: " + receipt.reason()));
    }
    if (receipt.isFailure()) {
      throw StepFailure.didnt(receipt.reason());
    }
    return true;
  }

  /**
   * Sends a command that only readies the target, by focusing or scrolling. Repeating one is
   * harmless, so it does not count as delivery. Returns false if it is unsupported.
   */
  boolean prepare(ListedRoot root, Command command) {
    Receipt receipt = deliver(root, command);
    return (receipt.delivery() == Delivery.SENT && !receipt.isFailure()) || refusal(receipt);
  }

  UnsupportedActionException unsupported() {
    return new UnsupportedActionException(lastReceipt.reason());
  }

  private static boolean refusal(Receipt receipt) {
    if (!receipt.isUnsupported()) {
      throw StepFailure.didnt(receipt.reason());
    }
    return false;
  }

  private Receipt deliver(ListedRoot root, Command command) {
    if (Thread.currentThread().isInterrupted()) {
      throw new DeadlineException("The calling thread was interrupted.");
    }
    if (operation.deadline().expired()) {
      throw new DeadlineException(
          "The call's time ran out before "
              + command
              + " could be sent. Raise callTimeout, or send less at once.");
    }
    try {
      lastReceipt = backend.deliver(root.info(), command, operation.deadline());
    } catch (RuntimeException e) {
      lastReceipt = Receipt.uncertain(Objects.requireNonNullElse(e.getMessage(), e.toString()));
    }
    return lastReceipt;
  }
}
