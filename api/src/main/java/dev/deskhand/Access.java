package dev.deskhand;

/** Which calls need the approver's consent, whatever their risk. */
public enum Access {
  /** Every call that touches the desktop. */
  PER_CALL,
  /** Only those that control it. */
  ALLOW_OBSERVATION,
  /** None. */
  ALLOW
}
