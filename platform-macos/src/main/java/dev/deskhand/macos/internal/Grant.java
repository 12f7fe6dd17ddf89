package dev.deskhand.macos.internal;

import dev.deskhand.Check;
import dev.deskhand.UnavailableException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The two permissions that macOS asks the user for. */
enum Grant {
  ACCESSIBILITY("Accessibility", "read or operate apps"),
  SCREEN_RECORDING("Screen Recording", "take screenshots or run OCR");

  private static final int MAX_ANCESTORS = 64;

  private final String title;
  private final String purpose;

  Grant(String title, String purpose) {
    this.title = title;
    this.purpose = purpose;
  }

  /** Asks without making macOS show a prompt. */
  boolean isGiven() {
    return this == ACCESSIBILITY
        ? Accessibility.AXIsProcessTrusted() != 0
        : CoreGraphics.CGPreflightScreenCaptureAccess() != 0;
  }

  void require() {
    if (!isGiven()) {
      throw missing();
    }
  }

  UnavailableException missing() {
    return new UnavailableException(problem() + ". " + remedy(), new SecurityException(problem()));
  }

  Check check() {
    String name = title.toLowerCase(Locale.ROOT);
    if (isGiven()) {
      return Check.ok(name, "granted to " + holder());
    }
    return this == ACCESSIBILITY
        ? Check.failed(name, problem(), remedy())
        : Check.warning(name, problem(), remedy());
  }

  private String problem() {
    return "Without the " + title + " permission Deskhand cannot " + purpose;
  }

  private String remedy() {
    return "Turn on %s under System Settings > Privacy & Security > %s, then restart it."
        .formatted(holder(), title);
  }

  private static String holder() {
    return holder(
        Stream.iterate(
                Optional.of(ProcessHandle.current()),
                Optional::isPresent,
                process -> process.flatMap(ProcessHandle::parent))
            .limit(MAX_ANCESTORS)
            .flatMap(process -> process.flatMap(found -> found.info().command()).stream())
            .toList());
  }

  /**
   * Names the program that macOS holds responsible: the app that started this process, such as a
   * terminal or an IDE, and not Java.
   *
   * @param commands the executables of this process and its ancestors, nearest first
   */
  static String holder(List<String> commands) {
    List<String> outermostFirst = new ArrayList<>(commands);
    outermostFirst.remove("/sbin/launchd");
    Collections.reverse(outermostFirst);
    for (String command : outermostFirst) {
      int end = command.indexOf(".app/");
      if (end >= 0) {
        return command.substring(command.lastIndexOf('/', end) + 1, end);
      }
    }
    return outermostFirst.isEmpty() ? "the app that started Java" : outermostFirst.get(0);
  }
}
