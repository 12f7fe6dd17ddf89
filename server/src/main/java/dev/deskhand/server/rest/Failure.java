package dev.deskhand.server.rest;

import com.google.common.base.Throwables;
import dev.deskhand.ActResult;
import dev.deskhand.AmbiguousException;
import dev.deskhand.DeadlineException;
import dev.deskhand.DeniedException;
import dev.deskhand.InvalidRequestException;
import dev.deskhand.NotFoundException;
import dev.deskhand.StaleStateException;
import dev.deskhand.UnavailableException;
import dev.deskhand.UnsupportedActionException;
import io.javalin.http.HttpResponseException;
import java.io.UncheckedIOException;
import java.lang.System.Logger.Level;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/** Why a request is answered with an error. */
public final class Failure extends RuntimeException {
  private static final System.Logger LOG = System.getLogger(Failure.class.getName());

  private final ErrorCode code;
  private final transient @Nullable ActResult result;

  Failure(ErrorCode code, String message, @Nullable ActResult result) {
    super(message, null, false, false);
    this.code = code;
    this.result = result;
  }

  /** Translates whatever a handler threw. */
  static Failure of(Exception thrown) {
    if (thrown instanceof Failure failure) {
      return failure;
    }
    ErrorCode code = codeOf(thrown);
    if (code != null) {
      return code.because(String.valueOf(thrown.getMessage()));
    }
    LOG.log(Level.WARNING, "A request failed", thrown);
    return ErrorCode.INTERNAL.because(
        "Deskhand failed with " + thrown.getClass().getName() + ". The server's log has more.");
  }

  private static @Nullable ErrorCode codeOf(Exception thrown) {
    if (thrown instanceof InvalidRequestException || thrown instanceof AmbiguousException) {
      return ErrorCode.INVALID_INPUT;
    } else if (thrown instanceof UnsupportedActionException) {
      return ErrorCode.UNSUPPORTED;
    } else if (thrown instanceof DeniedException) {
      return ErrorCode.PERMISSION_DENIED;
    } else if (thrown instanceof NotFoundException || thrown instanceof StaleStateException) {
      return ErrorCode.NOT_FOUND;
    } else if (thrown instanceof DeadlineException) {
      return ErrorCode.TIMEOUT;
    } else if (thrown instanceof UnavailableException) {
      boolean withheld =
          Throwables.getCausalChain(thrown).stream().anyMatch(SecurityException.class::isInstance);
      return withheld ? ErrorCode.PERMISSION_DENIED : ErrorCode.INTERNAL;
    } else if (thrown instanceof HttpResponseException refusal) {
      return ErrorCode.ofStatus(refusal.getStatus());
    }
    return thrown instanceof UncheckedIOException ? ErrorCode.INTERNAL : null;
  }

  ErrorCode code() {
    return code;
  }

  /** Adds the error's fields to a reply, or to the entry of a step in a batch. */
  ObjectNode addTo(ObjectNode json) {
    json.put("error", getMessage()).put("code", Json.word(code));
    return result == null ? json : Json.addVerdict(json, result);
  }

  /** Returns the body of the reply. */
  byte[] body() {
    return Json.bytes(addTo(Json.object().put("success", false).putNull("data")));
  }
}
