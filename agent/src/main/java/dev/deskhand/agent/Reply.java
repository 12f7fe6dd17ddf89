package dev.deskhand.agent;

import dev.deskhand.Rect;
import dev.deskhand.Screenshot;
import dev.deskhand.UiState;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** A tool's result in the making. What matters most goes first, since the end may be cut. */
final class Reply {
  private final StringJoiner lines = new StringJoiner("\n");
  private final List<Screenshot> images = new ArrayList<>();
  private boolean isError;

  static Reply error(String cause, String next) {
    // Indented, so that no line of a message can pass for one of the result's own.
    return new Reply().field("error", cause.replace("\n", "\n  ")).field("next", next).asError();
  }

  /** Returns the id, the root and the outline of a state. */
  static Reply showing(UiState state) {
    return new Reply().state(state).field("root", state.root()).text(state.outline());
  }

  Reply asError() {
    isError = true;
    return this;
  }

  Reply field(String name, Object value) {
    return text(name + ": " + value);
  }

  Reply text(String text) {
    lines.add(text.stripTrailing());
    return this;
  }

  /** Adds the id of a new state, and its image if it has one. */
  Reply state(UiState state) {
    field("stateId", state.id());
    state.capture().image().ifPresent(image -> image("this state, for coordinates", image));
    return this;
  }

  Reply image(String subject, Screenshot image) {
    images.add(image);
    Rect area = image.area();
    return field(
        "image " + images.size(),
        "%s; %sx%s, its corner at %s,%s of the bounds in results%s"
            .formatted(
                subject,
                area.width(),
                area.height(),
                area.x(),
                area.y(),
                image.mayBeCovered() ? "; other windows may be in it" : ""));
  }

  ToolResult finish(LongOutputs outputs) {
    return ImmutableToolResult.builder()
        .text(outputs.fit(Text.wellFormed(lines.toString())))
        .images(images)
        .isError(isError)
        .build();
  }
}
