package dev.deskhand.spi;

import dev.deskhand.Rect;
import dev.deskhand.internal.ValueStyle;
import java.util.List;
import org.immutables.value.Value;

/** A recognised label or line, as a person would click it. */
@Value.Immutable
@ValueStyle
public abstract class TextLine {
  TextLine() {}

  /** Starts a new one. */
  public static Builder builder() {
    return new Builder();
  }

  /** What it says. */
  public abstract String text();

  /** Where it is. */
  public abstract Rect bounds();

  /** From 0 to 1. */
  public abstract double confidence();

  /** Its words in order. */
  public abstract List<Word> words();

  /** A word and its box. */
  public record Word(String text, Rect bounds) {}

  /** Builds a {@link TextLine}. */
  public static final class Builder extends ImmutableTextLine.Builder {
    Builder() {}
  }
}
