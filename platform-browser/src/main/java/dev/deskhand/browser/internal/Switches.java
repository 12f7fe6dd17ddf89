package dev.deskhand.browser.internal;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The command line of a launched browser. */
final class Switches {
  private static final List<String> UNATTENDED =
      List.of(
          "--remote-debugging-port=0",
          "--no-startup-window",
          "--no-first-run",
          "--no-default-browser-check",
          "--disable-search-engine-choice-screen",
          "--disable-hang-monitor",
          "--disable-popup-blocking",
          "--disable-prompt-on-repost",
          "--password-store=basic",
          "--use-mock-keychain",
          // It also keeps the browser from offering to save passwords.
          "--enable-automation",
          "--disable-infobars",
          // Containers give /dev/shm too little room for a renderer.
          "--disable-dev-shm-usage",
          "--window-size=1280,900");

  /** A page behind another must run, and take input, as promptly as one in front. */
  private static final List<String> PROMPT =
      List.of(
          "--disable-background-timer-throttling",
          "--disable-backgrounding-occluded-windows",
          "--disable-renderer-backgrounding",
          "--disable-back-forward-cache",
          "--disable-smooth-scrolling",
          "--allow-pre-commit-input");

  private static final List<String> NO_REQUESTS_OF_ITS_OWN =
      List.of(
          "--disable-background-networking",
          "--disable-breakpad",
          "--disable-client-side-phishing-detection",
          "--disable-component-extensions-with-background-pages",
          "--disable-component-update",
          "--disable-default-apps",
          "--disable-domain-reliability",
          "--disable-extensions",
          "--disable-field-trial-config",
          "--disable-sync",
          "--metrics-recording-only",
          "--no-pings");

  private static final List<String> DISABLED_FEATURES =
      List.of(
          // These ask a server.
          "AimEnabled",
          "AutofillServerCommunication",
          "MediaRouter",
          "NetworkTimeServiceQuerying",
          "OptimizationHints",
          "Translate",
          // It drops input to a page that has just loaded.
          "PaintHolding",
          // It puts pages of one site in one process, where one that hangs stops them all.
          "ProcessPerSiteUpToMainFrameThreshold");

  private Switches() {}

  static List<String> command(Path executable, Path profile, boolean window, boolean root) {
    List<String> command = new ArrayList<>();
    command.add(executable.toString());
    command.add("--user-data-dir=" + profile);
    command.addAll(UNATTENDED);
    command.addAll(PROMPT);
    command.addAll(NO_REQUESTS_OF_ITS_OWN);
    command.add("--disable-features=" + String.join(",", DISABLED_FEATURES));
    if (!window) {
      command.addAll(List.of("--headless", "--mute-audio", "--disable-gpu"));
    }
    if (root) {
      // Chromium refuses to start as root with its sandbox.
      command.add("--no-sandbox");
    }
    return command;
  }
}
