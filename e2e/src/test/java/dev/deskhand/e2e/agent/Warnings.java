package dev.deskhand.e2e.agent;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.logging.Logger;
import java.util.logging.SimpleFormatter;
import java.util.logging.StreamHandler;

/** Collects what Deskhand logs until it is closed. */
final class Warnings implements AutoCloseable {
  private final Logger logger = Logger.getLogger("dev.deskhand");
  private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
  private final StreamHandler handler = new StreamHandler(bytes, new SimpleFormatter());

  Warnings() {
    logger.addHandler(handler);
    logger.setUseParentHandlers(false);
  }

  String text() {
    handler.flush();
    return bytes.toString(UTF_8);
  }

  @Override
  public void close() {
    logger.removeHandler(handler);
    logger.setUseParentHandlers(true);
  }
}
