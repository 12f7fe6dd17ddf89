package dev.deskhand.internal;

/** Quotes screen text, so that it cannot pose as a line of an outline, a message or a prompt. */
public final class Quoting {
  private static final int USUAL_LENGTH = 120;

  private Quoting() {}

  /** Quotes the first 120 characters. */
  public static String quote(String text) {
    return quote(text, USUAL_LENGTH);
  }

  /** Quotes the start of a text as one line of well-formed Unicode; an ellipsis follows a cut. */
  public static String quote(String text, int maxCodePoints) {
    StringBuilder out = new StringBuilder().append('"');
    int index = 0;
    for (int count = 0; index < text.length() && count < maxCodePoints; count++) {
      int codePoint = text.codePointAt(index);
      index += Character.charCount(codePoint);
      switch (codePoint) {
        case '"' -> out.append("\\\"");
        case '\\' -> out.append("\\\\");
        case '\n' -> out.append("\\n");
        case '\r' -> out.append("\\r");
        case '\t' -> out.append("\\t");
        default -> {
          if (isUnprintable(codePoint)) {
            out.append(String.format("\\u%04x", codePoint));
          } else {
            out.appendCodePoint(codePoint);
          }
        }
      }
    }
    return out.append(index < text.length() ? "\"…" : "\"").toString();
  }

  /** Returns whether it is a control, a line break, half a pair, or a mark that reorders text. */
  public static boolean isUnprintable(int codePoint) {
    int type = Character.getType(codePoint);
    return type == Character.CONTROL
        || type == Character.SURROGATE
        || type == Character.LINE_SEPARATOR
        || type == Character.PARAGRAPH_SEPARATOR
        || (codePoint >= 0x202A && codePoint <= 0x202E)
        || (codePoint >= 0x2066 && codePoint <= 0x2069);
  }
}
