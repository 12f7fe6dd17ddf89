package dev.deskhand.core.internal.act;

/** Ends a batch from deep inside a step. It never leaves the pipeline. */
final class StepFailure extends RuntimeException {
  private final transient Verdict verdict;

  StepFailure(Verdict verdict) {
    super(verdict.reason(), null, false, false);
    this.verdict = verdict;
  }

  static StepFailure didnt(String reason) {
    return new StepFailure(Verdict.didnt(reason));
  }

  Verdict verdict() {
    return verdict;
  }
}
