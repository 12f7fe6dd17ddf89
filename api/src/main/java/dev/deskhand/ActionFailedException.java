package dev.deskhand;

/** An action did not work, or may not have arrived, where the caller needed it to. */
public final class ActionFailedException extends DeskhandException {
  private final transient ActResult result;

  /** Makes one for a result. */
  public ActionFailedException(String message, ActResult result) {
    super(message, null);
    this.result = result;
  }

  /** Returns the result. Look at its {@link ActResult#delivery()} before you retry. */
  public ActResult result() {
    return result;
  }
}
