package dev.deskhand.testkit.internal;

import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Markup. Text gets into it only as an argument of {@link #of}, which escapes it. */
record Html(String markup) {
  static final Html NOTHING = new Html("");

  /** Fills a format string. Any argument but markup or a number is text. */
  static Html of(String template, Object... arguments) {
    return new Html(
        String.format(Locale.ROOT, template, Arrays.stream(arguments).map(Html::safe).toArray()));
  }

  static Html join(Stream<Html> parts) {
    return new Html(parts.map(Html::markup).collect(Collectors.joining("\n")));
  }

  private static Object safe(Object argument) {
    if (argument instanceof Html html) {
      return html.markup();
    }
    if (argument instanceof Number) {
      return argument;
    }
    return argument
        .toString()
        .replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\"", "&quot;")
        .replace("'", "&#39;");
  }
}
