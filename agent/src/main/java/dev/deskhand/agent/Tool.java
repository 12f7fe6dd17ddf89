package dev.deskhand.agent;

/** One thing that a model can call. */
public interface Tool {
  /** Returns its name, such as {@code observe_ui}. */
  String name();

  /** Returns what the model is told about it. */
  String description();

  /** Returns the JSON Schema of its arguments. */
  String inputSchema();

  /** Returns true if it changes nothing. The others can do whatever a person at the desk can. */
  boolean isReadOnly();

  /** Runs it with a JSON object. It does not throw: a failure is a result for the model to read. */
  ToolResult call(String arguments);
}
