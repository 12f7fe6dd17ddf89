package dev.deskhand;

import dev.deskhand.internal.ConsoleApprover;

/** Decides whether one call may go ahead. It runs on a thread of its own. */
@FunctionalInterface
public interface Approver {
  /** Returns true to admit this one call. Throwing, or not answering by the deadline, denies. */
  boolean approve(ApprovalRequest request);

  /** Returns an approver that asks on standard error and reads {@code y} from standard input. */
  static Approver console() {
    return new ConsoleApprover(System.in, System.err);
  }
}
