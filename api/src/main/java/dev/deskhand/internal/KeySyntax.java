package dev.deskhand.internal;

import dev.deskhand.Action;
import dev.deskhand.InvalidRequestException;
import dev.deskhand.spi.Key;
import dev.deskhand.spi.Keystroke;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Parses what {@link Action#keys} and {@link Action#type} take. Errors give a position and never
 * the text, which may be a password that happens to hold a brace.
 */
public final class KeySyntax {
  private static final int MAX_LENGTH = 100_000;
  private static final int MAX_REPEAT = 100;
  private static final Pattern REPEAT = Pattern.compile("(.*\\S) +(-?[0-9]{1,9})", Pattern.DOTALL);
  private static final int MAX_CHORD_LENGTH = 100;
  private static final Map<String, Key> NAMES = names();

  private final List<Keystroke> strokes = new ArrayList<>();
  private final StringBuilder run = new StringBuilder();
  private final String source;
  private int position;

  private KeySyntax(String source) {
    Arguments.between("The length of the text to type", source.length(), 0, MAX_LENGTH);
    this.source = source;
  }

  private static Map<String, Key> names() {
    Map<String, Key> names =
        new HashMap<>(
            Map.of("OPTION", Key.ALT, "WIN", Key.META, "CMD", Key.META, "SUPER", Key.META));
    for (Key key : Key.values()) {
      names.put(key.name(), key);
    }
    return Map.copyOf(names);
  }

  /** Parses text in which braces are ordinary characters. */
  public static List<Keystroke> literal(String text) {
    KeySyntax parser = new KeySyntax(text);
    while (parser.position < text.length()) {
      parser.character();
    }
    return parser.finish();
  }

  /** Parses text with keys in braces; {@code mod} is the key that MOD stands for. */
  public static List<Keystroke> parse(String keys, Key mod) {
    KeySyntax parser = new KeySyntax(keys);
    while (parser.position < keys.length()) {
      parser.token(mod);
    }
    return parser.finish();
  }

  private void token(Key mod) {
    if (source.startsWith("{{", position) || source.startsWith("}}", position)) {
      run.append(source.charAt(position));
      position += 2;
    } else if (source.charAt(position) == '}') {
      throw error("this closing brace has no opening one. Write }} for a literal brace");
    } else if (source.charAt(position) == '{') {
      int end = source.indexOf('}', position);
      if (end < 0 || end - position > MAX_CHORD_LENGTH) {
        throw error("this brace is not closed. Write {{ for a literal brace");
      }
      braces(source.substring(position + 1, end).strip(), mod);
      position = end + 1;
    } else {
      character();
    }
  }

  private void character() {
    int codePoint = source.codePointAt(position);
    if (codePoint == '\r' || codePoint == '\n') {
      add(Keystroke.chord(Set.of(), Key.ENTER));
    } else if (codePoint == '\t') {
      add(Keystroke.chord(Set.of(), Key.TAB));
    } else {
      run.appendCodePoint(typeable(codePoint));
    }
    position += source.startsWith("\r\n", position) ? 2 : Character.charCount(codePoint);
  }

  private int typeable(int codePoint) {
    if (Character.isISOControl(codePoint) || Character.getType(codePoint) == Character.SURROGATE) {
      throw error(
          "a control character or half a surrogate pair cannot be typed. Name a key in Action.keys");
    }
    return codePoint;
  }

  private void braces(String content, Key mod) {
    Matcher repeat = REPEAT.matcher(content);
    boolean repeats = repeat.matches() && !endsWithSeparator(repeat.group(1));
    int times = repeats ? Integer.parseInt(repeat.group(2)) : 1;
    if (times < 1 || times > MAX_REPEAT) {
      throw error("a key repeats 1 to " + MAX_REPEAT + " times");
    }
    Keystroke stroke = chord(repeats ? repeat.group(1) : content, mod);
    for (int i = 0; i < times; i++) {
      add(stroke);
    }
  }

  /** Tells {@code CTRL + 1}, a chord, from {@code CTRL++ 2}, a repeat. */
  private static boolean endsWithSeparator(String chord) {
    String before = chord.substring(0, chord.length() - 1).strip();
    return chord.endsWith("+") && !before.isEmpty() && !before.endsWith("+");
  }

  private Keystroke chord(String chord, Key mod) {
    Set<Key> modifiers = EnumSet.noneOf(Key.class);
    String rest = chord;
    // Searching from the second character lets a plus sign be the key itself.
    for (int plus = rest.indexOf('+', 1); plus > 0; plus = rest.indexOf('+', 1)) {
      Key modifier = key(rest.substring(0, plus).strip(), mod);
      if (modifier == null || !modifier.isModifier()) {
        throw error("only CTRL, ALT, SHIFT, WIN or MOD can stand before a plus sign");
      }
      modifiers.add(modifier);
      rest = rest.substring(plus + 1).strip();
    }
    Key key = key(rest, mod);
    if (key != null) {
      return Keystroke.chord(modifiers, key);
    }
    if (rest.codePointCount(0, rest.length()) != 1) {
      throw error(
          "the braces name no key. Use one character, or ENTER, TAB, ESC, SPACE, BACKSPACE, DELETE,"
              + " INSERT, HOME, END, PGUP, PGDN, UP, DOWN, LEFT, RIGHT, F1 to F24, CAPSLOCK,"
              + " PRINTSCREEN or MENU");
    }
    int codePoint = typeable(rest.codePointAt(0));
    return modifiers.isEmpty() ? Keystroke.typing(rest) : Keystroke.chord(modifiers, codePoint);
  }

  private static @Nullable Key key(String name, Key mod) {
    String upper = name.toUpperCase(Locale.ROOT);
    return upper.equals("MOD") ? mod : NAMES.get(upper);
  }

  private void add(Keystroke stroke) {
    if (stroke.isText()) {
      run.append(stroke.text());
    } else {
      endRun();
      strokes.add(stroke);
    }
    if (strokes.size() > MAX_LENGTH || run.length() > MAX_LENGTH) {
      throw error("the repeats come to more than " + MAX_LENGTH + " keys");
    }
  }

  private void endRun() {
    if (!run.isEmpty()) {
      strokes.add(Keystroke.typing(run.toString()));
      run.setLength(0);
    }
  }

  private List<Keystroke> finish() {
    endRun();
    return List.copyOf(strokes);
  }

  private InvalidRequestException error(String problem) {
    return new InvalidRequestException(
        "Bad key syntax at character " + (position + 1) + ": " + problem + ".");
  }
}
