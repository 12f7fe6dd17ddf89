package dev.deskhand.testkit;

import dev.deskhand.Element;
import dev.deskhand.Role;
import dev.deskhand.State;
import dev.deskhand.StateId;
import java.text.Normalizer;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** What the assertions take an element's text and value to be. */
final class ElementText {
  /** A value this long may have been cut: at 4,096 characters, or one less to keep a pair whole. */
  private static final int MAY_BE_CUT = 4_095;

  private static final int QUOTED_LENGTH = 300;
  private static final Pattern SPACING = Pattern.compile("[\\s\\p{Z}]+");

  private ElementText() {}

  /** Returns what a person would say it reads, {@linkplain #tidy tidied}. */
  static String of(Element element) {
    return tidy(raw(element));
  }

  /** Returns the whole value. That of an empty field is an empty string. */
  static Optional<String> value(Element element) {
    Optional<String> value = element.value();
    if (value.isPresent() && value.get().length() >= MAY_BE_CUT) {
      StateId state = element.ref().state();
      return Optional.of(state.session().state(state.toString()).readText(element.ref()));
    }
    boolean readableField = element.role() == Role.EDIT && !element.is(State.PASSWORD);
    return readableField ? value.or(() -> Optional.of("")) : value;
  }

  /** Evens out what cannot be seen: runs of spacing, and the Unicode form. */
  static String tidy(String text) {
    return SPACING.matcher(Normalizer.normalize(text, Normalizer.Form.NFC)).replaceAll(" ").strip();
  }

  /** Quotes the start of a text on one line. */
  static String quote(String text) {
    boolean cut = text.codePointCount(0, text.length()) > QUOTED_LENGTH;
    String start = cut ? text.substring(0, text.offsetByCodePoints(0, QUOTED_LENGTH)) : text;
    return '"'
        + start
            .replace("\\", "\\\\")
            .replace("\"", "\\\"")
            .replace("\n", "\\n")
            .replace("\r", "\\r")
        + (cut ? "\"…" : "\"");
  }

  private static String raw(Element element) {
    return value(element)
        .orElseGet(() -> element.name().isEmpty() ? contents(element) : element.name());
  }

  private static String contents(Element container) {
    return container.children().stream()
        .filter(child -> child.is(State.SHOWING) && !child.is(State.PASSWORD))
        .map(ElementText::raw)
        .collect(Collectors.joining(" "));
  }
}
