package dev.deskhand.linux.internal.dbus;

import dev.deskhand.DeadlineException;
import dev.deskhand.spi.Deadline;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/**
 * A connection to a bus or straight to a peer, for one thread at a time.
 *
 * <p>It has no thread of its own. {@link #send} queues a call, and the thread that awaits moves the
 * bytes and runs the handlers, which may send further calls. Waiting throws {@link
 * DeadlineException} when interrupted and {@link BusException} when the connection is lost.
 */
public final class Connection implements AutoCloseable {
  /** The bus name, and interface, of the bus itself. */
  public static final String BUS = "org.freedesktop.DBus";

  /** The object of the bus itself. */
  public static final String BUS_PATH = "/org/freedesktop/DBus";

  private static final Method HELLO = new Method(BUS, "Hello", "");

  /** Enough to keep an app busy, and well within the quotas of bus daemons. */
  private static final int MAX_IN_FLIGHT = 256;

  private record Queued(Call call, Consumer<Message> handler) {}

  private final Wire wire;
  private final boolean viaBus;
  private final ArrayDeque<Queued> queued = new ArrayDeque<>();
  private final Map<Integer, Consumer<Message>> inFlight = new HashMap<>();
  private Consumer<Message> signalHandler = Connection::ignore;
  private int serial;

  private static void ignore(Message unused) {}

  private Connection(Wire wire, boolean viaBus) {
    this.wire = wire;
    this.viaBus = viaBus;
  }

  /** Connects to a bus daemon. */
  public static Connection toBus(String address, Deadline deadline) {
    Connection connection = new Connection(Wire.open(address, deadline), true);
    connection.send(HELLO.on(BUS, BUS_PATH), Connection::ignore);
    return connection;
  }

  /** Connects to an app's own socket. */
  public static Connection toPeer(String address, Deadline deadline) {
    return new Connection(Wire.open(address, deadline), false);
  }

  /** Sets what receives signals. */
  public void onSignal(Consumer<Message> handler) {
    signalHandler = handler;
  }

  /** Queues a call. Its handler gets the reply or the error. */
  public void send(Call call, Consumer<Message> handler) {
    queued.add(new Queued(call, handler));
  }

  /** Makes one call, and returns its reply or error. */
  public Message call(Call call, Deadline deadline) {
    List<Message> reply = new ArrayList<>(1);
    send(call, reply::add);
    if (!await(() -> !reply.isEmpty(), deadline, deadline.remaining())) {
      throw new DeadlineException("No answer in time to " + call);
    }
    return reply.get(0);
  }

  /** Waits as {@link #await} does until every call has been answered. */
  public boolean awaitAll(Deadline deadline, Duration patience) {
    return await(this::isIdle, deadline, patience);
  }

  /**
   * Runs handlers until {@code done} holds. Returns false if the deadline comes first, or if not a
   * byte moves for as long as {@code patience}.
   */
  public boolean await(BooleanSupplier done, Deadline deadline, Duration patience) {
    long lastProgress = System.nanoTime();
    while (!done.getAsBoolean()) {
      if (Thread.currentThread().isInterrupted()) {
        throw new DeadlineException("Interrupted while waiting for an answer over D-Bus");
      }
      if (poll()) {
        lastProgress = System.nanoTime();
      } else {
        long patienceLeft = patience.toNanos() - (System.nanoTime() - lastProgress);
        if (patienceLeft <= 0) {
          return false;
        }
        wire.await(Math.min(patienceLeft, deadline.remainingNanos()));
      }
      if (deadline.expired()) {
        return done.getAsBoolean();
      }
    }
    return true;
  }

  /** Sends and handles what can be without waiting, and returns whether any byte moved. */
  public boolean poll() {
    while (inFlight.size() < MAX_IN_FLIGHT && !queued.isEmpty()) {
      Queued next = queued.remove();
      serial = serial == Integer.MAX_VALUE ? 1 : serial + 1;
      next.call().encode(wire.out, serial, viaBus);
      inFlight.put(serial, next.handler());
    }
    boolean moved = wire.transfer();
    try {
      for (Message message; (message = wire.in.nextMessage()) != null; ) {
        dispatch(message);
      }
    } catch (BusException e) {
      close();
      throw e;
    }
    return moved;
  }

  private void dispatch(Message message) {
    if (message.type() == Message.SIGNAL) {
      signalHandler.accept(message);
    } else if (message.type() == Message.METHOD_RETURN || message.isError()) {
      Consumer<Message> handler = inFlight.remove(message.replySerial());
      if (handler != null) {
        handler.accept(message);
      }
    }
  }

  /** Drops the calls that have not left yet, and ignores the replies to those that have. */
  public void abandon() {
    queued.clear();
    inFlight.replaceAll((unused, handler) -> Connection::ignore);
  }

  /** Returns whether every call has been written to the socket. */
  public boolean isFlushed() {
    return queued.isEmpty() && !wire.out.hasUnwritten();
  }

  /** Returns whether every call has been answered. */
  public boolean isIdle() {
    return queued.isEmpty() && inFlight.isEmpty();
  }

  /** Returns false once it is closed or known to be lost. Any thread may ask. */
  public boolean isOpen() {
    return wire.isOpen();
  }

  /** May be called from any thread; one that waits gets a {@link BusException}. */
  @Override
  public void close() {
    wire.close();
  }
}
