package dev.deskhand.server.rest;

import dev.deskhand.Action;
import dev.deskhand.Point;
import java.time.Duration;
import java.util.List;
import java.util.Locale;

/** One action on one element, whose fields have been checked. */
public record Step(String elementId, Verb verb, Action action) {
  private static final int DEFAULT_HIGHLIGHT_MILLIS = 2_000;
  private static final int MAX_HIGHLIGHT_MILLIS = 60_000;

  private enum Direction {
    UP(0, -3),
    DOWN(0, 3),
    LEFT(-3, 0),
    RIGHT(3, 0),
    PAGE_UP(0, -10),
    PAGE_DOWN(0, 10);

    final int right;
    final int down;

    Direction(int right, int down) {
      this.right = right;
      this.down = down;
    }

    String spelling() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }

  /** Reads a step whose fields name its {@code action}. */
  public static Step of(String elementId, Fields fields) {
    String action = fields.text("action");
    return of(
        elementId,
        Parameters.choice("action", action, List.of(Verb.values()), Verb::route),
        fields);
  }

  static Step of(String elementId, Verb verb, Fields fields) {
    return new Step(elementId, verb, action(verb, fields));
  }

  private static Action action(Verb verb, Fields fields) {
    return switch (verb) {
      case CLICK -> Action.press();
      case SET_TEXT -> Action.setText(fields.text("text"));
      case SEND_KEYS -> Action.keys(fields.text("keys"));
      case FOCUS -> Action.focus();
      case TOGGLE -> Action.toggle();
      case EXPAND -> Action.expand();
      case COLLAPSE -> Action.collapse();
      case SELECT -> Action.select();
      case SET_RANGE -> Action.setRange(fields.number("value"));
      case SCROLL -> Action.scroll(notches(fields).x(), notches(fields).y());
      case SCROLL_INTO_VIEW -> Action.scrollIntoView();
      case HIGHLIGHT ->
          Action.highlight(
              Duration.ofMillis(
                  fields.whole("duration_ms", 1, MAX_HIGHLIGHT_MILLIS, DEFAULT_HIGHLIGHT_MILLIS)));
    };
  }

  /** Returns how far a scroll step turns the wheel, to the right and down. */
  public static Point notches(Fields fields) {
    Direction direction =
        Parameters.choice(
            "direction",
            fields.text("direction"),
            List.of(Direction.values()),
            Direction::spelling);
    return new Point(direction.right, direction.down);
  }
}
