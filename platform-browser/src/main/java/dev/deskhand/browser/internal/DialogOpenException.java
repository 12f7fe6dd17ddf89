package dev.deskhand.browser.internal;

/** A script's dialog has stopped the page, which answers no call until the dialog closes. */
final class DialogOpenException extends RuntimeException {
  DialogOpenException(ScriptDialog dialog) {
    super("the page is stopped until the " + dialog.type() + " dialog is answered");
  }
}
