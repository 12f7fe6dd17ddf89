package dev.deskhand.spi;

import dev.deskhand.UnavailableException;
import java.util.ServiceLoader;

/** Opens a text recogniser. Found through {@link ServiceLoader}; opened at first need. */
public interface TextRecognizerProvider {
  /**
   * Loads the recogniser and its languages.
   *
   * @throws UnavailableException naming the missing library or language, and the remedy
   */
  TextRecognizer open(SessionOptions options);
}
