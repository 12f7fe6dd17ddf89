package dev.deskhand.server;

import dev.deskhand.Check;
import dev.deskhand.Session;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Says what does not work, and what to do about it. */
@Command(
    name = "doctor",
    description = {
      "Checks the display, accessibility, permissions, OCR and the browser.",
      "With a filter it also says why that app shows an empty tree."
    })
final class DoctorCommand extends Printing implements Callable<Integer> {
  @Mixin private final DesktopOptions options = new DesktopOptions();
  @Mixin private final RootFilter filter = new RootFilter();

  @Override
  public Integer call() {
    boolean healthy = report(options.forConsole().diagnose());
    if (healthy && !filter.isEmpty()) {
      try (Session session = options.openForConsole()) {
        healthy = report(filter.in(session).diagnose());
      }
    }
    return (healthy ? ExitCode.OK : ExitCode.UNAVAILABLE).number();
  }

  private boolean report(List<Check> checks) {
    checks.forEach(out()::println);
    return checks.stream().noneMatch(check -> check.status() == Check.Status.FAILED);
  }
}
