package dev.deskhand.server;

import dev.deskhand.AmbiguousException;
import dev.deskhand.DeadlineException;
import dev.deskhand.DeniedException;
import dev.deskhand.InvalidRequestException;
import dev.deskhand.NotFoundException;
import dev.deskhand.UnavailableException;
import java.util.LinkedHashMap;
import java.util.Map;

/** How a command ends. */
enum ExitCode {
  OK(0, "Success"),
  FAILED(1, "Another failure, such as a file that cannot be written"),
  INVALID(2, "A mistake in the arguments or the settings"),
  UNAVAILABLE(3, "No usable desktop, or a check of doctor failed"),
  NOT_FOUND(4, "No such root or record, or several apps match"),
  DENIED(5, "Refused by the settings or the user"),
  TIMED_OUT(6, "Time ran out");

  private final int number;
  private final String meaning;

  ExitCode(int number, String meaning) {
    this.number = number;
    this.meaning = meaning;
  }

  int number() {
    return number;
  }

  static ExitCode of(Exception failure) {
    if (failure instanceof InvalidRequestException) {
      return INVALID;
    } else if (failure instanceof UnavailableException) {
      return UNAVAILABLE;
    } else if (failure instanceof NotFoundException || failure instanceof AmbiguousException) {
      return NOT_FOUND;
    } else if (failure instanceof DeniedException) {
      return DENIED;
    }
    return failure instanceof DeadlineException ? TIMED_OUT : FAILED;
  }

  static Map<String, String> meanings() {
    Map<String, String> meanings = new LinkedHashMap<>();
    for (ExitCode code : values()) {
      meanings.put(Integer.toString(code.number), code.meaning);
    }
    return meanings;
  }
}
