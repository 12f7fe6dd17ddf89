package dev.deskhand.server;

import java.io.PrintWriter;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** A command that prints, to wherever its command line says. */
abstract class Printing {
  @SuppressWarnings("NullAway.Init") // Picocli sets it before the command runs.
  @Spec
  private CommandSpec spec;

  final PrintWriter out() {
    return spec.commandLine().getOut();
  }

  final PrintWriter err() {
    return spec.commandLine().getErr();
  }
}
