package dev.deskhand;

/** Whether an action reached the app. Only {@link #NOT_SENT} makes a retry safe. */
public enum Delivery {
  /** It did, or for a batch at least one step did. */
  SENT,
  /** Nothing did, for certain. */
  NOT_SENT,
  /** Some or all of it may have. */
  UNCERTAIN
}
