package dev.deskhand.linux.internal.atspi;

import java.time.Duration;
import java.util.Locale;

/** The implementation of AT-SPI that an app uses, as the app itself names it. */
enum Toolkit {
  /** GTK 2 and 3, and so also LibreOffice with its GTK plug-in. */
  GTK3(30),
  /** A button waits a quarter of a second before it acts. */
  GTK4(300),
  /** A button waits a tenth of a second before it acts. */
  QT(150),
  SWING(100),
  CHROMIUM(100),
  OTHER(100);

  private final int reactionMillis;

  Toolkit(int reactionMillis) {
    this.reactionMillis = reactionMillis;
  }

  static Toolkit of(String name, String version) {
    return switch (name.toLowerCase(Locale.ROOT)) {
      case "gtk", "gail", "vcl" -> version.startsWith("4.") && !name.equals("VCL") ? GTK4 : GTK3;
      case "qt" -> QT;
      case "j2se-access-bridge" -> SWING;
      case "chromium" -> CHROMIUM;
      default -> OTHER;
    };
  }

  Duration reactionTime() {
    return Duration.ofMillis(reactionMillis);
  }

  /** Whether the cache's {@code GetItems} and, in most apps, {@code GetAll} are safe. */
  boolean readsInBulk() {
    return this != QT && this != OTHER;
  }

  /** GTK 4 knows no screen coordinates, and prints a warning when asked for them. */
  int coordinates() {
    return this == GTK4 ? Atspi.WINDOW_COORDINATES : Atspi.SCREEN_COORDINATES;
  }
}
