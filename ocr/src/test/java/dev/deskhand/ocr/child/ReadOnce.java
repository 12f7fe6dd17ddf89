package dev.deskhand.ocr.child;

import dev.deskhand.Rect;
import dev.deskhand.Screenshot;
import dev.deskhand.UnavailableException;
import dev.deskhand.spi.Deadline;
import dev.deskhand.spi.SessionOptions;
import dev.deskhand.spi.TextRecognizer;
import dev.deskhand.spi.TextRecognizerProvider;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ServiceLoader;

/** Reads a file of pixels, 100 a row, and writes its module and what came of it to another. */
public final class ReadOnce {
  private ReadOnce() {}

  public static void main(String[] args) throws IOException {
    byte[] bytes = Files.readAllBytes(Path.of(args[0]));
    int[] pixels = new int[bytes.length / Integer.BYTES];
    ByteBuffer.wrap(bytes).asIntBuffer().get(pixels);
    Screenshot image = Screenshot.of(new Rect(0, 0, 100, pixels.length / 100), pixels, false);
    var provider = ServiceLoader.load(TextRecognizerProvider.class).findFirst().orElseThrow();
    String result;
    try (TextRecognizer recognizer = provider.open(SessionOptions.builder().build())) {
      Deadline deadline = Deadline.after(Duration.ofMinutes(1));
      result = recognizer.recognize(image, box -> true, deadline).get(0).text();
    } catch (UnavailableException e) {
      result = e.getMessage();
    }
    Files.writeString(Path.of(args[1]), provider.getClass().getModule().getName() + ": " + result);
  }
}
