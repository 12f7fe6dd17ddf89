package dev.deskhand.browser.internal;

import java.util.regex.Pattern;

/** Makes addresses fit to show. */
final class Addresses {
  private static final Pattern CREDENTIALS = Pattern.compile("^(https?://)[^/?#\\s]*@");

  private Addresses() {}

  static String withoutPassword(String url) {
    return CREDENTIALS.matcher(url).replaceFirst("$1");
  }
}
