package dev.deskhand.internal;

import dev.deskhand.Check;
import dev.deskhand.Session;
import dev.deskhand.SessionBuilder;
import dev.deskhand.spi.SessionOptions;
import java.util.List;

/** How the API finds the engine. */
public interface Engine {
  /** See {@link SessionBuilder#open()}. */
  Session open(SessionOptions options);

  /** See {@link SessionBuilder#diagnose()}. */
  List<Check> diagnose(SessionOptions options);
}
