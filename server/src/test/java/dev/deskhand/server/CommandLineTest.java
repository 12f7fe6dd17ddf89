package dev.deskhand.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The commands that need no desktop. */
class CommandLineTest {
  private static final String ID = "20260301T093000250Z-3fa1c29b07de";

  @TempDir Path folder;

  private static String run(int exitCode, String... arguments) {
    StringWriter text = new StringWriter();
    PrintWriter both = new PrintWriter(text, true);
    assertThat(Main.commandLine().setOut(both).setErr(both).execute(arguments))
        .as("%s", text)
        .isEqualTo(exitCode);
    return text.toString();
  }

  private String settings(String json) throws IOException {
    return "--settings=" + Files.writeString(folder.resolve("settings.json"), json);
  }

  @Test
  void helpNamesTheCommandsAndExitCodes() {
    assertThat(run(0, "--help"))
        .contains("mcp", "roots", "observe", "archive", "doctor", "Exit codes");
    assertThat(run(0, "archive", "pin", "--help")).contains("ID...", "--settings");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"observ", "observe --mode loud", "roots --pid x", "archive", "archive pin"})
  void aMistakeInTheArgumentsIsExitCode2(String line) {
    assertThat(run(2, line.split(" ", 0))).containsAnyOf("Usage:", "Did you mean");
  }

  @ParameterizedTest
  @ValueSource(strings = {"--bind=7878", "--token=", "--allow-origin=*", "--allow-host=*.example"})
  void serveNamesTheOptionThatIsWrong(String option) {
    assertThat(run(2, "serve", option)).startsWith("deskhand: " + option.split("=", 2)[0]);
  }

  @Test
  void badOrForbiddingSettingsStopItAtOnce() throws IOException {
    assertThat(run(2, "roots", settings("{\"archiveMode\": 1}")))
        .startsWith("deskhand: ")
        .contains("archiveMode");
    assertThat(run(5, "observe", settings("{\"clientCompanionOnly\": true}")))
        .contains("clientCompanionOnly");
  }

  @Test
  void looksAfterTheArchive() throws IOException {
    Path copy = Files.createDirectories(folder.resolve("evidence/" + ID + ".pinned"));
    try (Stream<Path> files =
        Files.list(Path.of("../agent/src/test/resources/version1/archive", ID + ".pinned"))) {
      for (Path file : files.toList()) {
        Files.copy(file, copy.resolve(file.getFileName()));
      }
    }
    String settings = settings("{\"archiveDir\": \"evidence\", \"archiveMaxBytes\": 1}");

    assertThat(run(0, "archive", "list", settings).strip())
        .isEqualTo(ID + "\tpinned\tdelete\tworked\tmail\tpress\tbutton \"Delete\"");
    assertThat(run(0, "archive", settings, "show", ID))
        .contains(
            "before: " + copy.resolve("before.png"), "problem: The window closed.", "\"approved\"");
    assertThat(run(0, "archive", "clean", settings)).contains("removed: 0", "Pinned records");
    run(0, "archive", "unpin", ID, settings);
    assertThat(run(0, "archive", "show", ID, settings)).contains("pinned: false");
    run(0, "archive", "pin", ID, settings);
    assertThat(copy).exists();
    run(0, "archive", "delete", ID, settings);
    assertThat(folder.resolve("evidence")).isEmptyDirectory();
    assertThat(run(4, "archive", "show", ID, settings)).contains("has no record");
  }
}
