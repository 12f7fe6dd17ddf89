package dev.deskhand.linux.internal.atspi;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Respells key bindings: GTK's {@code s;<Alt>f:s;<Primary>s} and Qt's {@code Ctrl+S}. */
final class Shortcuts {
  private static final Pattern MODIFIER = Pattern.compile("\\G(?:<(\\w+)>|(\\w+)\\+(?=.))");
  private static final List<String> ORDER = List.of("Ctrl", "Alt", "Shift", "Win");
  private static final int MAX_LENGTH = 200;

  private Shortcuts() {}

  static List<String> parse(String binding) {
    if (binding.isEmpty() || binding.length() > MAX_LENGTH) {
      return List.of();
    }
    Set<String> chords = new LinkedHashSet<>();
    String[] parts = binding.split(";", -1);
    // The accelerator comes last, and matters most.
    for (int i = parts.length - 1; i >= 0; i--) {
      String part = parts[i].strip();
      boolean isPathThroughMenus = part.length() > 1 && part.contains(":");
      if (!part.isEmpty() && !isPathThroughMenus && !part.equals("<VoidSymbol>")) {
        String chord = chord(part);
        // A bare letter works only while its menu is open, and LibreOffice joins those of a path.
        if (chord.length() > 1 && !part.matches("<Alt>[a-z]{2,}")) {
          chords.add(chord);
        }
      }
    }
    return List.copyOf(chords);
  }

  private static String chord(String text) {
    List<String> held = new ArrayList<>();
    Matcher modifier = MODIFIER.matcher(text);
    int keyStart = 0;
    while (modifier.find()) {
      held.add(modifier(modifier.group(modifier.group(1) != null ? 1 : 2)));
      keyStart = modifier.end();
    }
    if (keyStart == text.length()) {
      return "";
    }
    List<String> chord = new ArrayList<>(ORDER);
    chord.retainAll(held);
    chord.add(key(text.substring(keyStart)));
    return String.join("+", chord);
  }

  private static String modifier(String name) {
    return switch (name.toLowerCase(Locale.ROOT)) {
      case "primary", "control", "ctrl" -> "Ctrl";
      case "alt", "mod1" -> "Alt";
      case "shift" -> "Shift";
      default -> "Win";
    };
  }

  private static String key(String name) {
    return switch (name.toLowerCase(Locale.ROOT)) {
      case "return" -> "Enter";
      case "escape" -> "Esc";
      case "del" -> "Delete";
      case "ins" -> "Insert";
      case "page_up" -> "PgUp";
      case "page_down", "pgdown" -> "PgDn";
      case "plus" -> "+";
      case "minus" -> "-";
      case "equal" -> "=";
      case "comma" -> ",";
      case "period" -> ".";
      case "slash" -> "/";
      default -> name.substring(0, 1).toUpperCase(Locale.ROOT) + name.substring(1);
    };
  }
}
