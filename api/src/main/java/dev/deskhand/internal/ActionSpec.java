package dev.deskhand.internal;

import dev.deskhand.Action;
import dev.deskhand.Condition;
import dev.deskhand.ElementRef;
import dev.deskhand.MouseButton;
import dev.deskhand.Point;
import dev.deskhand.spi.Keystroke;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import org.immutables.value.Value;

/** The contents of an {@link Action}. */
@Value.Immutable
@ValueStyle
public abstract class ActionSpec {
  /** What the caller asked for; the engine chooses the verbs. */
  public enum Kind {
    PRESS("press"),
    CLICK("click"),
    SET_TEXT("setText"),
    TYPE("type"),
    KEYS("keys"),
    FOCUS("focus"),
    TOGGLE("toggle"),
    CHECK("check"),
    UNCHECK("uncheck"),
    EXPAND("expand"),
    COLLAPSE("collapse"),
    SELECT("select"),
    SELECT_OPTION("select"),
    SET_RANGE("setRange"),
    SCROLL("scroll"),
    SCROLL_INTO_VIEW("scrollIntoView"),
    DRAG("drag"),
    MOVE_MOUSE("moveMouse"),
    HIGHLIGHT("highlight"),
    FOCUS_ROOT("focusRoot"),
    CLOSE_ROOT("closeRoot"),
    NAVIGATE("navigate"),
    EVALUATE("evaluate");

    private final String label;

    Kind(String label) {
      this.label = label;
    }

    public boolean isKeyboard() {
      return this == TYPE || this == KEYS;
    }
  }

  public abstract Kind kind();

  public abstract Optional<ElementRef> target();

  public abstract Optional<Point> point();

  public abstract Optional<Condition> expectation();

  /** The text, key string, option, address or expression. */
  @Value.Default
  public String text() {
    return "";
  }

  /** What a keyboard step types, with MOD taken as Ctrl. */
  public abstract List<Keystroke> keystrokes();

  public abstract List<Point> path();

  @Value.Default
  public MouseButton button() {
    return MouseButton.LEFT;
  }

  @Value.Default
  public int clickCount() {
    return 1;
  }

  @Value.Default
  public int scrollX() {
    return 0;
  }

  @Value.Default
  public int scrollY() {
    return 0;
  }

  @Value.Default
  public double number() {
    return 0;
  }

  @Value.Default
  public Duration duration() {
    return Duration.ZERO;
  }

  @Value.Default
  public boolean headless() {
    return false;
  }

  /** Returns it as part of a message, with the length of typed text in place of the text. */
  public String describe() {
    String detail =
        switch (kind()) {
          case SET_TEXT, TYPE, EVALUATE ->
              " " + text().codePointCount(0, text().length()) + " characters";
          case KEYS ->
              keystrokes().stream()
                      .limit(8)
                      .map(stroke -> " " + stroke)
                      .collect(Collectors.joining())
                  + (keystrokes().size() > 8 ? " and " + (keystrokes().size() - 8) + " more" : "");
          case SELECT_OPTION -> " " + Quoting.quote(text());
          case SET_RANGE -> " " + number();
          case SCROLL -> " by " + scrollX() + "," + scrollY();
          case CLICK ->
              (button() == MouseButton.LEFT ? "" : " " + button().name().toLowerCase(Locale.ROOT))
                  + (clickCount() == 1 ? "" : " " + clickCount() + " times");
          default -> "";
        };
    return kind().label + detail + point().map(point -> " at " + point).orElse("");
  }

  @Override
  public String toString() {
    return describe();
  }

  /** Builds an {@link ActionSpec}. */
  public static final class Builder extends ImmutableActionSpec.Builder {}
}
