package dev.deskhand.linux.internal.dbus;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.deskhand.DeadlineException;
import dev.deskhand.spi.Deadline;
import java.io.IOException;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.CancelledKeyException;
import java.nio.channels.ClosedSelectorException;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;
import java.util.concurrent.TimeUnit;

/**
 * An authenticated socket and its two buffers. The channel never blocks, which is also what keeps
 * an interrupt from closing it.
 */
final class Wire implements AutoCloseable {
  private static final System.Logger LOG = System.getLogger(Wire.class.getName());

  final Encoder out = new Encoder();
  final Inbox in = new Inbox();
  private final SocketChannel channel;
  private final Selector selector;

  private Wire() throws IOException {
    channel = SocketChannel.open(StandardProtocolFamily.UNIX);
    try {
      selector = Selector.open();
    } catch (IOException e) {
      channel.close();
      throw e;
    }
  }

  static Wire open(String address, Deadline deadline) {
    UnixDomainSocketAddress socket = Address.socketOf(address);
    try {
      Wire wire = new Wire();
      try {
        wire.connect(socket, deadline);
        return wire;
      } catch (IOException | RuntimeException e) {
        wire.close();
        throw e;
      }
    } catch (IOException e) {
      throw new BusException("Cannot connect to " + socket + ": " + e.getMessage(), e);
    }
  }

  private void connect(UnixDomainSocketAddress socket, Deadline deadline) throws IOException {
    channel.configureBlocking(false).register(selector, SelectionKey.OP_READ);
    // A Unix socket connects at once or not at all.
    if (!channel.connect(socket)) {
      throw new IOException("it takes no more connections");
    }
    // With no identity given, the server goes by the credentials of the socket.
    out.bytes("\0AUTH EXTERNAL\r\nDATA\r\n".getBytes(US_ASCII));
    if (!line(deadline).startsWith("DATA") || !line(deadline).startsWith("OK")) {
      throw new IOException("it does not admit this user");
    }
    out.bytes("BEGIN\r\n".getBytes(US_ASCII));
  }

  private String line(Deadline deadline) {
    String line;
    while ((line = in.nextLine()) == null) {
      if (!transfer()) {
        if (deadline.expired()) {
          throw new DeadlineException("A D-Bus server did not accept a connection in time");
        }
        await(deadline.remainingNanos());
      }
    }
    return line;
  }

  /** Writes and reads what can be without waiting, and returns whether any byte moved. */
  boolean transfer() {
    try {
      boolean wrote = out.hasUnwritten() && out.writeTo(channel);
      return in.readFrom(channel) || wrote;
    } catch (IOException e) {
      throw lost(e);
    }
  }

  /** Waits, at most this long, until {@link #transfer} has something to do. */
  void await(long nanos) {
    if (Thread.currentThread().isInterrupted()) {
      throw new DeadlineException("Interrupted while waiting for an answer over D-Bus");
    }
    try {
      int write = out.hasUnwritten() ? SelectionKey.OP_WRITE : 0;
      channel.register(selector, SelectionKey.OP_READ | write);
      selector.select(TimeUnit.NANOSECONDS.toMillis(nanos) + 1);
      selector.selectedKeys().clear();
    } catch (IOException | ClosedSelectorException | CancelledKeyException e) {
      throw lost(e);
    }
  }

  boolean isOpen() {
    return channel.isOpen();
  }

  private BusException lost(Exception cause) {
    String why = isOpen() ? cause.getMessage() : "it was closed";
    close();
    return new BusException("A D-Bus connection is lost: " + why, cause);
  }

  /** May be called from any thread, and wakes one that waits. */
  @Override
  public void close() {
    try (selector) {
      channel.close();
    } catch (IOException e) {
      LOG.log(System.Logger.Level.DEBUG, "Cannot close a D-Bus socket", e);
    }
  }
}
