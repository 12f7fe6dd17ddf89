package dev.deskhand.core.internal.observe;

import dev.deskhand.UnavailableException;
import dev.deskhand.spi.SessionOptions;
import dev.deskhand.spi.TextRecognizer;
import dev.deskhand.spi.TextRecognizerProvider;
import java.util.Objects;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The text recogniser of a session, opened when it is first needed. */
public final class Ocr {
  private final SessionOptions options;
  private final Supplier<Optional<TextRecognizerProvider>> provider;
  private @Nullable TextRecognizer recognizer;
  private @Nullable UnavailableException failure;

  public Ocr(SessionOptions options, Supplier<Optional<TextRecognizerProvider>> provider) {
    this.options = options;
    this.provider = provider;
  }

  /** Returns the recogniser. Opening is tried once; its error is thrown again each time. */
  public synchronized TextRecognizer get() {
    if (recognizer == null && failure == null) {
      try {
        recognizer =
            provider
                .get()
                .orElseThrow(
                    () ->
                        new UnavailableException(
                            "No text recogniser is installed. Add the dependency dev.deskhand:deskhand-ocr."))
                .open(options);
      } catch (UnavailableException e) {
        failure = e;
      } catch (LinkageError | ServiceConfigurationError e) {
        failure =
            new UnavailableException(
                "The text recogniser cannot load: "
                    + e
                    + ". Keep the dependencies of dev.deskhand:deskhand-ocr.",
                e);
      }
    }
    if (failure != null) {
      throw new UnavailableException(String.valueOf(failure.getMessage()), failure);
    }
    return Objects.requireNonNull(recognizer);
  }

  public synchronized void close() {
    failure = new UnavailableException("The session is closed. Open a new one.");
    if (recognizer != null) {
      recognizer.close();
    }
  }
}
