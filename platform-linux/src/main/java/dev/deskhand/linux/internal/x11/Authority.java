package dev.deskhand.linux.internal.x11;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.List;
import java.util.Optional;

/**
 * Xauthority files. libxcb reads only the one that the JVM's own environment names, while each
 * session may have another.
 */
public final class Authority {
  static final String SCHEME = "MIT-MAGIC-COOKIE-1";

  private static final int FAMILY_LOCAL = 256;
  private static final int FAMILY_WILD = 0xFFFF;
  private static final int COOKIE_BYTES = 16;

  private Authority() {}

  /** Writes a file with a new cookie that holds for any display number, and returns the file. */
  public static Path create(Path file) throws IOException {
    byte[] cookie = new byte[COOKIE_BYTES];
    new SecureRandom().nextBytes(cookie);
    try (DataOutputStream out = new DataOutputStream(Files.newOutputStream(file))) {
      out.writeShort(FAMILY_WILD);
      for (byte[] field : List.of(new byte[0], new byte[0], SCHEME.getBytes(ISO_8859_1), cookie)) {
        out.writeShort(field.length);
        out.write(field);
      }
    }
    return file;
  }

  /**
   * Finds the cookie for a display of this machine. Like libXau, it skips a file it cannot read.
   */
  static Optional<byte[]> cookie(Path file, String displayNumber) {
    try {
      String host = Files.readString(Path.of("/proc/sys/kernel/hostname")).strip();
      DataInputStream in = new DataInputStream(new ByteArrayInputStream(Files.readAllBytes(file)));
      while (in.available() > 0) {
        int family = in.readUnsignedShort();
        String address = field(in);
        String number = field(in);
        String scheme = field(in);
        String cookie = field(in);
        if ((family == FAMILY_WILD || (family == FAMILY_LOCAL && address.equals(host)))
            && (number.isEmpty() || number.equals(displayNumber))
            && scheme.equals(SCHEME)) {
          return Optional.of(cookie.getBytes(ISO_8859_1));
        }
      }
      return Optional.empty();
    } catch (IOException e) {
      return Optional.empty();
    }
  }

  private static String field(DataInputStream in) throws IOException {
    byte[] bytes = new byte[in.readUnsignedShort()];
    in.readFully(bytes);
    return new String(bytes, ISO_8859_1);
  }
}
