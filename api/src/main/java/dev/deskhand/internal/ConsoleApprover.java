package dev.deskhand.internal;

import dev.deskhand.ApprovalRequest;
import dev.deskhand.Approver;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.locks.ReentrantLock;

/** Asks a person at the terminal, one request at a time. */
public final class ConsoleApprover implements Approver {
  private final InputStream in;
  private final PrintStream prompt;
  private final ReentrantLock asking = new ReentrantLock();

  public ConsoleApprover(InputStream in, PrintStream prompt) {
    this.in = in;
    this.prompt = prompt;
  }

  @Override
  public boolean approve(ApprovalRequest request) {
    // An earlier request that timed out may still be reading. It must not take this one's answer
    // for its own unnoticed, so this prompt appears only once that one has had a line.
    try {
      asking.lockInterruptibly();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return false;
    }
    try {
      prompt.print("Allow " + request + "? [y/N] ");
      prompt.flush();
      return Set.of("y", "yes").contains(readLine().strip().toLowerCase(Locale.ROOT));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      asking.unlock();
    }
  }

  /** Reads byte by byte, since a buffered reader would swallow input that is meant for JShell. */
  private String readLine() throws IOException {
    ByteArrayOutputStream line = new ByteArrayOutputStream();
    for (int next = in.read(); next >= 0 && next != '\n'; next = in.read()) {
      line.write(next);
    }
    return line.toString(Charset.defaultCharset());
  }
}
