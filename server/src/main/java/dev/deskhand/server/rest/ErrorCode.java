package dev.deskhand.server.rest;

/** The {@code code} of an error reply, with its HTTP status. Clients depend on both. */
public enum ErrorCode {
  INVALID_INPUT(400),
  UNSUPPORTED(400),
  UNAUTHORIZED(401),
  FORBIDDEN(403),
  PERMISSION_DENIED(403),
  NOT_FOUND(404),
  TIMEOUT(408),
  /** Clients retry this one, so it must never follow an action that may have been delivered. */
  INTERNAL(500);

  private final int status;

  ErrorCode(int status) {
    this.status = status;
  }

  int status() {
    return status;
  }

  /** Returns the code for a refusal by Jetty, Javalin or the MCP SDK. */
  static ErrorCode ofStatus(int status) {
    return switch (status) {
      case 404 -> NOT_FOUND;
      case 408 -> TIMEOUT;
      case 500, 503 -> INTERNAL;
      default -> INVALID_INPUT;
    };
  }

  /** Returns a failure with this code, to throw. */
  public Failure because(String message) {
    return new Failure(this, message, null);
  }
}
