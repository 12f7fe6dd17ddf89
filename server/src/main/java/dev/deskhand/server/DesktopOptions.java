package dev.deskhand.server;

import dev.deskhand.Approver;
import dev.deskhand.Desktop;
import dev.deskhand.Session;
import dev.deskhand.SessionBuilder;
import dev.deskhand.agent.AgentSettings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of every command that opens a session. */
public final class DesktopOptions {
  @Option(
      names = "--settings",
      paramLabel = "FILE",
      description = "JSON file with the guard rails, the audit log and the archive.")
  private @Nullable Path settingsFile;

  @Option(
      names = "--browser",
      paramLabel = "FILE",
      description = "The browser to launch. Default: Chrome, Chromium or Edge.")
  private @Nullable Path browser;

  @Option(
      names = "--ocr-language",
      paramLabel = "NAME",
      split = ",",
      description = "Languages for OCR, such as eng,chi_sim. Default: eng.")
  private List<String> ocrLanguages = new ArrayList<>();

  @Option(
      names = "--tessdata",
      paramLabel = "DIR",
      description = "The folder with the data of those languages.")
  private @Nullable Path tessdata;

  private @Nullable AgentSettings settings;

  /** Returns the settings, if a file was named. It is read once, so it may be a pipe. */
  public Optional<AgentSettings> settings() {
    if (settings == null && settingsFile != null) {
      settings = AgentSettings.read(settingsFile);
    }
    return Optional.ofNullable(settings);
  }

  /** Applies the options other than the settings file. */
  public SessionBuilder adjust(SessionBuilder builder) {
    Optional.ofNullable(browser).ifPresent(builder::browserExecutable);
    Optional.ofNullable(tessdata).ifPresent(builder::tessdata);
    return builder.ocrLanguages(ocrLanguages.toArray(String[]::new));
  }

  /** Sets up a session for a person at the terminal. Without settings it asks nothing. */
  SessionBuilder forConsole() {
    return adjust(
        settings().map(it -> it.configure(Approver.console())).orElseGet(Desktop::configure));
  }

  Session openForConsole() {
    Session session = forConsole().open();
    settings().ifPresent(it -> it.record(session));
    return session;
  }
}
