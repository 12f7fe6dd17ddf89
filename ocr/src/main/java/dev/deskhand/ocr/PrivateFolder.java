package dev.deskhand.ocr;

import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * A new temporary folder that only this user can enter. No two loads share one, so JVMs cannot race
 * and nobody can plant a library in it.
 */
final class PrivateFolder implements AutoCloseable {
  private static final String PREFIX = "deskhand-ocr-";
  private static final long ABANDONED_MILLIS = 3_600_000;

  private final Path path;

  PrivateFolder() throws IOException {
    path = Files.createTempDirectory(PREFIX).toAbsolutePath();
  }

  Path path() {
    return path;
  }

  /** Copies a resource from the jar of {@code owner}, under its own file name. */
  Path unpack(Class<?> owner, String resource) throws IOException {
    Path file = path.resolve(resource.substring(resource.lastIndexOf('/') + 1));
    try (InputStream in = owner.getResourceAsStream(resource)) {
      if (in == null) {
        throw new FileNotFoundException(resource + " is not in the jar of " + owner.getName());
      }
      Files.copy(in, file);
    }
    return file;
  }

  /** Deletes what it can. What was loaded from the files stays usable. */
  @Override
  public void close() {
    delete(path.toFile());
  }

  /** For Windows, which cannot delete a loaded library, so that each JVM leaves a folder behind. */
  void deleteAbandonedSiblings() {
    long before = System.currentTimeMillis() - ABANDONED_MILLIS;
    File[] siblings =
        path.resolveSibling(".")
            .toFile()
            .listFiles(file -> file.getName().startsWith(PREFIX) && file.lastModified() < before);
    for (File sibling : siblings == null ? new File[0] : siblings) {
      if (!Files.isSymbolicLink(sibling.toPath())) {
        delete(sibling);
      }
    }
  }

  private static void delete(File folder) {
    File[] files = folder.listFiles();
    for (File file : files == null ? new File[0] : files) {
      file.delete();
    }
    folder.delete();
  }
}
