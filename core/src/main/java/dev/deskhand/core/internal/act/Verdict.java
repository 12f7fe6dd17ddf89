package dev.deskhand.core.internal.act;

import dev.deskhand.Outcome;

/** The outcome of one step, and why. */
record Verdict(Outcome outcome, String reason) {
  static Verdict worked(String reason) {
    return new Verdict(Outcome.WORKED, reason);
  }

  static Verdict didnt(String reason) {
    return new Verdict(Outcome.DIDNT, reason);
  }

  static Verdict unknown(String reason) {
    return new Verdict(Outcome.UNKNOWN, reason);
  }
}
