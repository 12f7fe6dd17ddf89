package dev.deskhand.spi;

import dev.deskhand.internal.ValueStyle;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import org.immutables.value.Value;

/**
 * A run of text, or one chord. With a {@link #key()} it is that key, tapped while the modifiers are
 * held. With modifiers and no key, {@link #text()} is the one character whose key is tapped, a
 * letter in lower case. Otherwise the text is typed as it is; it holds no control character.
 */
@Value.Immutable
@ValueStyle
public abstract class Keystroke {
  Keystroke() {}

  /** Text to type. */
  public static Keystroke typing(String text) {
    return ImmutableKeystroke.builder().text(text).build();
  }

  /** A named key, which may be a modifier itself. */
  public static Keystroke chord(Set<Key> modifiers, Key key) {
    return ImmutableKeystroke.builder().modifiers(modifiers).key(key).text("").build();
  }

  /** The key of a character. */
  public static Keystroke chord(Set<Key> modifiers, int codePoint) {
    return ImmutableKeystroke.builder()
        .modifiers(modifiers)
        .text(Character.toString(Character.toLowerCase(codePoint)))
        .build();
  }

  /** The modifiers to hold. */
  public abstract Set<Key> modifiers();

  /** The named key. */
  public abstract Optional<Key> key();

  /** The text or character; empty with a named key. */
  public abstract String text();

  /** Returns whether this is a run of text and not a chord. */
  public boolean isText() {
    return key().isEmpty() && modifiers().isEmpty();
  }

  /** Spells a chord; of a text gives the length alone, since it may be a secret. */
  @Override
  public String toString() {
    if (isText()) {
      return text().codePointCount(0, text().length()) + " characters";
    }
    StringJoiner chord = new StringJoiner("+", "{", "}");
    modifiers().forEach(modifier -> chord.add(modifier.name()));
    return chord.add(key().map(Key::name).orElse(text().toUpperCase(Locale.ROOT))).toString();
  }
}
