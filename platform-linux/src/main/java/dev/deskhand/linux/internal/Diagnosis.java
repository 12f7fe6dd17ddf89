package dev.deskhand.linux.internal;

import dev.deskhand.Check;
import dev.deskhand.DeskhandException;
import dev.deskhand.linux.internal.atspi.AccessibilityBus;
import dev.deskhand.linux.internal.atspi.BusLauncher;
import dev.deskhand.linux.internal.desktop.PrivateDesktop;
import dev.deskhand.linux.internal.x11.X11Display;
import dev.deskhand.spi.Deadline;
import dev.deskhand.spi.SessionOptions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Tries each thing that the back end needs. */
final class Diagnosis {
  private static final String IN_A_SESSION =
      "Run inside a desktop session, or use a private desktop.";

  private Diagnosis() {}

  static List<Check> of(SessionOptions options, Deadline deadline) {
    Map<String, String> environment = Environment.of(options);
    if (!options.privateDesktop()) {
      return of(environment, deadline);
    }
    try (PrivateDesktop own = PrivateDesktop.start(deadline)) {
      own.applyTo(environment);
      BusLauncher.enable(environment, deadline);
      List<Check> checks = new ArrayList<>(of(environment, deadline));
      checks.add(0, Check.ok("private desktop", "It starts."));
      return checks;
    } catch (DeskhandException e) {
      return List.of(
          Check.failed("private desktop", why(e), "Install xvfb, dbus, openbox and at-spi2-core."));
    }
  }

  private static List<Check> of(Map<String, String> environment, Deadline deadline) {
    return List.of(display(environment, deadline), accessibility(environment, deadline));
  }

  private static Check display(Map<String, String> environment, Deadline deadline) {
    if (Environment.isWayland(environment)) {
      return Check.warning(
          "display",
          "This is a Wayland session: accessibility actions work; mouse, keyboard and screenshots"
              + " do not.",
          "For those, log in to an X11 session or use a private desktop.");
    }
    try (X11Display display = X11Display.open(environment, () -> {}, deadline)) {
      int count = display.windows(deadline).size();
      return Check.ok("display", "X11 display " + display.name() + "; windows: " + count + ".");
    } catch (DeskhandException e) {
      return Check.failed("display", why(e), IN_A_SESSION);
    }
  }

  private static Check accessibility(Map<String, String> environment, Deadline deadline) {
    try (AccessibilityBus bus = AccessibilityBus.open(environment, pid -> {}, deadline)) {
      String found = "The AT-SPI bus answers; apps on it: " + bus.apps(deadline).size() + ".";
      return BusLauncher.isEnabled(environment, deadline)
          ? Check.ok("accessibility", found)
          : Check.warning(
              "accessibility",
              found
                  + " It is turned off, so Qt and Chromium apps that Deskhand did not launch"
                  + " have no tree.",
              "Run: gsettings set org.gnome.desktop.interface toolkit-accessibility true");
    } catch (DeskhandException e) {
      return Check.failed("accessibility", why(e), "Install at-spi2-core. " + IN_A_SESSION);
    }
  }

  private static String why(DeskhandException e) {
    return String.valueOf(e.getMessage());
  }
}
