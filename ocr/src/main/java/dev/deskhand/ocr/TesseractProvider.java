package dev.deskhand.ocr;

import dev.deskhand.spi.SessionOptions;
import dev.deskhand.spi.TextRecognizer;
import dev.deskhand.spi.TextRecognizerProvider;

/** Opens the recogniser. Public only for {@link java.util.ServiceLoader}. */
public final class TesseractProvider implements TextRecognizerProvider {
  /** Several 4K screens of small text. */
  private static final int REMEMBERED_LINES = 8192;

  /** Loads nothing. */
  public TesseractProvider() {}

  @Override
  public TextRecognizer open(SessionOptions options) {
    return new Recognizer(new LineReader(Tesseract.open(Languages.of(options)), REMEMBERED_LINES));
  }
}
