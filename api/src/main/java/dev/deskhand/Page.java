package dev.deskhand;

/** What only a browser page can do. Like any action, each call makes its state stale. */
public interface Page {
  /**
   * Loads an address, as {@link Session#launchBrowser} takes them, and returns the successor.
   *
   * @throws ActionFailedException if it does not load
   */
  UiState navigate(String url);

  /**
   * Evaluates a JavaScript expression, and awaits it if it is a promise.
   *
   * @throws ActionFailedException if it throws, does not end in time, or gives over 1 MiB of JSON
   */
  Evaluation evaluate(String expression);
}
