package dev.deskhand.linux.internal.desktop;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.lang.System.Logger.Level;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.TimeUnit;

/**
 * Ends a desktop's processes and removes its folder.
 *
 * <p>It is a shell that waits for its standard input to close, which also happens when the JVM is
 * killed outright. It knows the desktop's processes by a variable that they inherit, so it finds
 * those that the bus started or that left their parent.
 */
final class Reaper {
  /** The variable that marks a process. Its value is the desktop's folder. */
  static final String MARK = "DESKHAND_DESKTOP";

  private static final Duration PATIENCE = Duration.ofSeconds(10);

  // TERM comes first so that the X server removes its socket; CONT lets a stopped one do so.
  private static final String SCRIPT =
      """
      trap '' HUP INT TERM
      read -r _
      round=0
      while pids=$(grep -lszxF -- "$1=$2" /proc/[0-9]*/environ | cut -d/ -f3)
        [ -n "$pids" ] && [ $round -lt 100 ]
      do
        if [ $round -lt 25 ]; then kill -TERM $pids; kill -CONT $pids; else kill -KILL $pids; fi
        round=$((round + 1))
        sleep 0.02
      done
      rm -rf -- "$2"
      """;

  private final Process shell;

  Reaper(Path folder) throws IOException {
    // In a session of its own it outlives a signal to the JVM's whole process group.
    ProcessBuilder builder =
        new ProcessBuilder("setsid", "sh", "-c", SCRIPT, "deskhand-reaper", MARK, folder.toString())
            .redirectOutput(Redirect.DISCARD)
            .redirectError(Redirect.DISCARD);
    // This JVM may itself run on a private desktop, whose end must not cut the work short.
    builder.environment().remove(MARK);
    shell = builder.start();
  }

  /** Sets it off and waits for it, even if the caller has been interrupted. */
  void reap() {
    try {
      shell.getOutputStream().close();
    } catch (IOException e) {
      System.getLogger(Reaper.class.getName()).log(Level.WARNING, "The reaper is gone", e);
    }
    shell.onExit().completeOnTimeout(shell, PATIENCE.toMillis(), TimeUnit.MILLISECONDS).join();
  }
}
