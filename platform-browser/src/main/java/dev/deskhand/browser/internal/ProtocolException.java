package dev.deskhand.browser.internal;

/** The browser refused a call. Most often the document that it was meant for has been replaced. */
final class ProtocolException extends RuntimeException {
  ProtocolException(String message) {
    super(message);
  }
}
