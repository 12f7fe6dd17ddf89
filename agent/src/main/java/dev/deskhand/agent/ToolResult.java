package dev.deskhand.agent;

import dev.deskhand.Screenshot;
import java.util.List;
import org.immutables.value.Value;

/** What a {@link Tool} tells the model. The text alone is enough for every task. */
@Value.Immutable
public abstract class ToolResult {
  ToolResult() {}

  /** Well-formed Unicode of at most 48 KiB and 2,000 lines. */
  public abstract String text();

  /** The images that the text lists, in that order. */
  public abstract List<Screenshot> images();

  /** Whether the call failed. An action that ran is no error, whatever its outcome. */
  public abstract boolean isError();

  /** Returns the text. */
  @Override
  public String toString() {
    return text();
  }
}
