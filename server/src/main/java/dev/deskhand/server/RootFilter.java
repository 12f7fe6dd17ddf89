package dev.deskhand.server;

import dev.deskhand.RootKind;
import dev.deskhand.Roots;
import dev.deskhand.Session;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that choose roots. */
final class RootFilter {
  @Option(names = "--app", paramLabel = "NAME", description = "App name, executable or bundle id.")
  private @Nullable String app;

  @Option(names = "--title", paramLabel = "TEXT", description = "Part of the title.")
  private @Nullable String title;

  @Option(names = "--pid", paramLabel = "PID", description = "Process id.")
  private @Nullable Long pid;

  @Option(names = "--kind", paramLabel = "KIND", description = "One of ${COMPLETION-CANDIDATES}.")
  private @Nullable RootKind kind;

  boolean isEmpty() {
    return app == null && title == null && pid == null && kind == null;
  }

  Roots in(Session session) {
    Roots roots = session.roots();
    roots = app == null ? roots : roots.app(app);
    roots = title == null ? roots : roots.title(title);
    roots = pid == null ? roots : roots.pid(pid);
    return kind == null ? roots : roots.kind(kind);
  }
}
