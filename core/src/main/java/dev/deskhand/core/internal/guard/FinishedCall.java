package dev.deskhand.core.internal.guard;

import dev.deskhand.Call;
import dev.deskhand.internal.ValueStyle;
import org.immutables.value.Value;

/** What listeners hear of a call. */
@Value.Immutable
@ValueStyle
abstract class FinishedCall implements Call {
  @Override
  public String toString() {
    return event().toString();
  }
}
