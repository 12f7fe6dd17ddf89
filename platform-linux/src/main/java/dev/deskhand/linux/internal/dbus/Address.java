package dev.deskhand.linux.internal.dbus;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.net.UnixDomainSocketAddress;

/** Parses D-Bus server addresses. */
final class Address {
  private Address() {}

  /** Returns the first socket file among the alternatives of an address. */
  static UnixDomainSocketAddress socketOf(String address) {
    for (String alternative : address.split(";", -1)) {
      if (alternative.startsWith("unix:")) {
        for (String setting : alternative.substring("unix:".length()).split(",", -1)) {
          if (setting.startsWith("path=")) {
            return file(setting.substring("path=".length()), address);
          }
        }
      }
    }
    throw new BusException(
        "The D-Bus address \"" + address + "\" names no socket file; only unix:path=... works");
  }

  private static UnixDomainSocketAddress file(String escaped, String address) {
    try {
      return UnixDomainSocketAddress.of(URLDecoder.decode(escaped.replace("+", "%2B"), UTF_8));
    } catch (IllegalArgumentException e) {
      throw new BusException("The D-Bus address \"" + address + "\" is malformed", e);
    }
  }
}
