package dev.deskhand;

import java.util.OptionalInt;

/** A process that a {@link Session} started. */
public interface LaunchedProcess {
  /** Returns its process id. */
  long pid();

  /** Returns the program as it was named, without arguments, which may hold secrets. */
  String program();

  /** Returns the last 256 Ki characters of its standard output and error, passwords blanked. */
  String output();

  /** Returns its exit code once it has ended. */
  OptionalInt exitCode();

  /** Asks it and its children to end, kills those that do not, and waits for that. */
  void end();
}
