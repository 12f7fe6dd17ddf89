package dev.deskhand.server.inspector;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import java.util.List;

/** Puts any text into Java source, where it stays text. */
final class JavaText {
  /** A constant holds 65,535 bytes, and a character takes up to three. */
  private static final int LONGEST_LITERAL = 20_000;

  private JavaText() {}

  /** Returns an expression in printable ASCII, which compiles whatever the source encoding. */
  static String literal(String text) {
    List<String> parts = Splitter.fixedLength(LONGEST_LITERAL).splitToList(text);
    String literals = parts.stream().map(JavaText::quoted).collect(joining(", "));
    return parts.size() == 1 ? literals : "String.join(\"\", " + literals + ")";
  }

  private static String quoted(String text) {
    StringBuilder out = new StringBuilder("\"");
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      // The compiler reads a Unicode escape before the literal, so these four must not be one.
      switch (c) {
        case '"', '\\' -> out.append('\\').append(c);
        case '\n' -> out.append("\\n");
        case '\r' -> out.append("\\r");
        default -> out.append(c >= ' ' && c <= '~' ? c : "\\u%04x".formatted((int) c));
      }
    }
    return out.append('"').toString();
  }
}
