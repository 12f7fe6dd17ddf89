package dev.deskhand.e2e.support;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Finds the project's files from any working directory inside the checkout. */
public final class Checkout {
  private Checkout() {}

  /** Resolves a path such as {@code docs/toolkits.md}. */
  public static Path file(String path) {
    Path start = Path.of("").toAbsolutePath();
    for (Path folder = start; folder != null; folder = folder.getParent()) {
      if (Files.isDirectory(folder.resolve("e2e/fixtures"))) {
        return folder.resolve(path);
      }
    }
    throw new IllegalStateException(start + " is not inside a checkout of Deskhand");
  }

  /** Makes a new empty file that outlives the test, for whoever has to explain a failure. */
  public static Path newLog(String name) {
    try {
      Path folder = Files.createDirectories(file("e2e/target/fixture-logs"));
      return Files.createTempFile(folder, name + "-", ".log");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
