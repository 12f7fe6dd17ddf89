package dev.deskhand.linux.internal.desktop;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** What has to be installed for a private desktop. */
final class Requirements {
  /** A file that lies in one of the folders that a variable lists. */
  private record Need(String file, String variable, String standardFolders, String debianPackage) {
    static Need program(String name, String debianPackage) {
      return new Need(name, "PATH", "/usr/bin:/bin", debianPackage);
    }

    boolean isMet(Map<String, String> environment) {
      String folders = environment.getOrDefault(variable, "");
      return Arrays.stream((folders.isEmpty() ? standardFolders : folders).split(":"))
          .anyMatch(folder -> Files.isRegularFile(Path.of(folder, file)));
    }
  }

  private static final List<Need> NEEDS =
      List.of(
          Need.program("Xvfb", "xvfb"),
          Need.program("dbus-daemon", "dbus-daemon"),
          Need.program("openbox", "openbox"),
          Need.program("setsid", "util-linux"),
          new Need(
              "dbus-1/services/org.a11y.Bus.service",
              "XDG_DATA_DIRS",
              "/usr/local/share:/usr/share",
              "at-spi2-core"));

  private Requirements() {}

  /** Names what is missing, and the command that installs it. */
  static Optional<String> missing(Map<String, String> environment) {
    List<Need> unmet = NEEDS.stream().filter(need -> !need.isMet(environment)).toList();
    if (unmet.isEmpty()) {
      return Optional.empty();
    }
    return Optional.of(
        "A private desktop needs "
            + unmet.stream().map(Need::file).collect(Collectors.joining(", "))
            + ". On Debian or Ubuntu: sudo apt-get install "
            + unmet.stream().map(Need::debianPackage).collect(Collectors.joining(" ")));
  }
}
