package dev.deskhand.agent;

/** Which calls an {@link Archive} keeps evidence of. */
public enum ArchiveMode {
  /** None. */
  OFF,
  /** Those that activate a control for sending, deleting, buying or uploading. */
  HIGH_RISK,
  /** Every call that controls the desktop. */
  ALL_CONTROL
}
