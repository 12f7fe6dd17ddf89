package dev.deskhand.server.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** Reads lines in bounded memory: of a longer one it keeps the start, and skips the rest. */
final class Lines {
  private final InputStream in;
  private final int maxBytes;

  record Line(String text, boolean isCut) {}

  Lines(InputStream in, int maxBytes) {
    this.in = new BufferedInputStream(in);
    this.maxBytes = maxBytes;
  }

  /** Returns null at the end of the input. */
  @Nullable Line next() throws IOException {
    ByteArrayOutputStream line = new ByteArrayOutputStream();
    boolean cut = false;
    int next = in.read();
    for (; next >= 0 && next != '\n'; next = in.read()) {
      cut = line.size() == maxBytes;
      if (!cut) {
        line.write(next);
      }
    }
    return next < 0 && line.size() == 0 ? null : new Line(line.toString(UTF_8), cut);
  }
}
