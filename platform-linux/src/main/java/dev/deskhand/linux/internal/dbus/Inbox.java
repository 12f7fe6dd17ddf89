package dev.deskhand.linux.internal.dbus;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.ReadableByteChannel;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Cuts the bytes of a socket into messages. It grows only as bytes really arrive. */
final class Inbox {
  private static final int USUAL_SIZE = 64 << 10;
  private static final int MAX_LINE = 1_024;

  private byte[] data = new byte[USUAL_SIZE];
  private int start;
  private int end;

  /** Reads what a non-blocking channel has, and returns whether that was anything. */
  boolean readFrom(ReadableByteChannel channel) throws IOException {
    makeRoom();
    int count = channel.read(ByteBuffer.wrap(data, end, Math.min(data.length - end, USUAL_SIZE)));
    if (count < 0) {
      throw new EOFException("the other side closed the connection");
    }
    end += count;
    return count > 0;
  }

  /** Returns the next message, or null if it is not all here yet. */
  @Nullable Message nextMessage() {
    if (end - start < Message.FIXED_HEADER) {
      return null;
    }
    int length = Message.length(data, start);
    if (end - start < length) {
      return null;
    }
    start += length;
    return new Message(Arrays.copyOfRange(data, start - length, start));
  }

  /** Returns the next line of the authentication dialogue, or null if it is not all here yet. */
  @Nullable String nextLine() {
    for (int i = start; i < end; i++) {
      if (data[i] == '\n') {
        String line = new String(data, start, i - start, US_ASCII);
        start = i + 1;
        return line.strip();
      }
    }
    if (end - start > MAX_LINE) {
      throw new BusException("The other side does not speak D-Bus");
    }
    return null;
  }

  private void makeRoom() {
    if (start == end) {
      start = 0;
      end = 0;
      if (data.length > USUAL_SIZE) {
        data = new byte[USUAL_SIZE];
      }
    } else if (end == data.length) {
      int held = end - start;
      data = Arrays.copyOfRange(data, start, start + Math.max(USUAL_SIZE, 2 * held));
      start = 0;
      end = held;
    }
  }
}
