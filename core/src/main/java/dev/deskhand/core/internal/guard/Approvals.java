package dev.deskhand.core.internal.guard;

import dev.deskhand.ApprovalRequest;
import dev.deskhand.Approver;
import dev.deskhand.DeniedException;
import dev.deskhand.core.internal.desk.Blocking;
import dev.deskhand.spi.Deadline;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** Asks an approver on a thread of its own, so that one that never answers cannot hang a call. */
final class Approvals {
  private Approvals() {}

  /** Returns only if the approver admits the request in time. */
  static void require(Approver approver, ApprovalRequest request, Deadline deadline) {
    FutureTask<Boolean> answer = new FutureTask<>(() -> approver.approve(request));
    Blocking.start("approver", answer);
    try {
      if (!answer.get(deadline.remainingNanos(), TimeUnit.NANOSECONDS)) {
        throw denial(
            request, "the approver declined. Do not try it another way; ask the user", null);
      }
    } catch (ExecutionException e) {
      Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
      throw denial(
          request,
          "the approver failed: "
              + Objects.requireNonNullElse(cause.getMessage(), cause.toString()),
          cause);
    } catch (TimeoutException e) {
      throw denial(request, "the approver did not answer by the deadline", e);
    } catch (InterruptedException e) {
      throw Blocking.interrupted(e);
    } finally {
      answer.cancel(true);
    }
  }

  private static DeniedException denial(
      ApprovalRequest request, String why, @Nullable Throwable cause) {
    return new DeniedException(
        "Denied: " + request + ", because " + why + (why.endsWith(".") ? "" : "."), cause);
  }
}
