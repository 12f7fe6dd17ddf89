package dev.deskhand.core.internal.session;

import dev.deskhand.DeniedException;
import dev.deskhand.InvalidRequestException;
import dev.deskhand.Policy;
import dev.deskhand.internal.Quoting;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Checks the addresses of pages and of browsers. */
final class Addresses {
  private static final Pattern WEB =
      Pattern.compile("(?i)(https?://)(?:[^/?#@\\\\]*@)?([^/?#@\\\\\\s]+)(?:[/?#].*)?");
  private static final Pattern LOCAL = Pattern.compile("(?is)(file|data):.+");

  private Addresses() {}

  /** Browsers take addresses that {@link URI} refuses, such as a query with a bar or a space. */
  static String ofPage(String url, Policy policy) {
    String address = url.strip();
    if (WEB.matcher(address).matches() || address.equals("about:blank")) {
      return address;
    }
    if (!LOCAL.matcher(address).matches()) {
      throw new InvalidRequestException(
          Quoting.quote(url)
              + " is not the address of a page. Give a whole one, starting with http:// or https://.");
    }
    if (policy.isGuarded()) {
      throw new DeniedException(
          "Under a guarded policy a page loads only http and https addresses.");
    }
    return address;
  }

  /** Returns an address without its credentials, path and query, any of which may be secret. */
  static String site(String address) {
    Matcher web = WEB.matcher(address);
    return Quoting.quote(
        web.matches()
            ? web.group(1) + web.group(2)
            : address.substring(0, address.indexOf(':') + 1));
  }

  static URI ofEndpoint(String endpoint) {
    String advice =
        Quoting.quote(endpoint)
            + " is not a browser's endpoint. One looks like http://127.0.0.1:9222.";
    try {
      URI address = new URI(endpoint.strip());
      if (address.getHost() == null
          || !String.valueOf(address.getScheme()).matches("(?i)(http|ws)s?")) {
        throw new InvalidRequestException(advice);
      }
      return address;
    } catch (URISyntaxException e) {
      throw new InvalidRequestException(advice, e);
    }
  }
}
