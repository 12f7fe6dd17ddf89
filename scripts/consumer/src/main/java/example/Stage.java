package example;

import dev.deskhand.Desktop;
import dev.deskhand.LaunchedProcess;
import dev.deskhand.Mode;
import dev.deskhand.Session;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;

/** Runs a command on a desktop where Mousepad is open, and checks what it has Mousepad save. */
public final class Stage {
  private Stage() {}

  public static void main(String[] command) throws Exception {
    Path note = Files.writeString(Path.of("note.txt").toAbsolutePath(), "");
    try (Session session =
        Desktop.configure().privateDesktop().waitTimeout(Duration.ofMinutes(1)).open()) {
      session.launch("mousepad", note.toString()).title("note.txt").observe(Mode.SEMANTIC);
      session.launch(command[0], Arrays.copyOfRange(command, 1, command.length));
      LaunchedProcess chain = session.launched().get(1);
      ProcessHandle.of(chain.pid())
          .ifPresent(it -> it.onExit().orTimeout(2, TimeUnit.MINUTES).join());
      System.out.println(chain.output());
      if (!chain.output().contains(Chain.DONE) || !Files.readString(note).equals(Chain.TEXT)) {
        throw new AssertionError("The chain failed. The file holds: " + Files.readString(note));
      }
    }
  }
}
