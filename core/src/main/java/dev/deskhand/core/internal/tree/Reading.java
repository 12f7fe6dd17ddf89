package dev.deskhand.core.internal.tree;

import dev.deskhand.Capture;
import dev.deskhand.Mode;
import dev.deskhand.Screenshot;
import dev.deskhand.internal.ValueStyle;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.immutables.value.Value;

/** How and when a tree was read. */
@Value.Immutable
@ValueStyle
public abstract class Reading implements Capture {
  public static Reading of(Mode mode, Optional<Screenshot> image, List<String> notes) {
    return ImmutableReading.builder()
        .mode(mode)
        .time(Instant.now())
        .image(image)
        .notes(notes)
        .build();
  }
}
