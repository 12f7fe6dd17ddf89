package dev.deskhand.server.inspector;

import dev.deskhand.ApprovalRequest;
import dev.deskhand.Approver;
import dev.deskhand.DeniedException;
import dev.deskhand.server.rest.Broadcast;
import dev.deskhand.server.rest.Credential;
import dev.deskhand.server.rest.ErrorCode;
import dev.deskhand.server.rest.Json;
import dev.deskhand.server.rest.Waiver;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import tools.jackson.databind.JsonNode;

/** Asks on every open page. The first answer counts, and with no page open the answer is no. */
final class Approvals implements Approver {
  private record Question(String id, ApprovalRequest request, CompletableFuture<Boolean> answer) {}

  private final Queue<Question> pending = new ConcurrentLinkedQueue<>();
  private final Broadcast pages;

  Approvals(Broadcast pages) {
    this.pages = pages;
  }

  @Override
  public boolean approve(ApprovalRequest request) {
    if (Waiver.covers(request)) {
      return true;
    }
    Question question = new Question(Credential.generate(), request, new CompletableFuture<>());
    pending.add(question);
    try {
      pages.send("approvals", this::list);
      pageLeft();
      return question.answer().get();
    } catch (InterruptedException deadlinePassed) {
      Thread.currentThread().interrupt();
      return false;
    } catch (ExecutionException e) {
      throw new DeniedException("no inspector page is open, so nobody could be asked", e);
    } finally {
      pending.remove(question);
      pages.send("approvals", this::list);
    }
  }

  void answer(String id, boolean allow) {
    for (Question question : pending) {
      if (question.id().equals(id) && question.answer().complete(allow)) {
        return;
      }
    }
    throw ErrorCode.NOT_FOUND.because("That request has been answered, or its time ran out.");
  }

  /** Ends every wait if no page is left. */
  void pageLeft() {
    if (pages.isEmpty()) {
      pending.forEach(question -> question.answer().completeExceptionally(new Exception()));
    }
  }

  JsonNode list() {
    return Json.array(
        pending,
        question ->
            Json.object().put("id", question.id()).put("text", question.request().toString()));
  }
}
