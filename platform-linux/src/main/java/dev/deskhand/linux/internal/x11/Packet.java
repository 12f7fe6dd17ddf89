package dev.deskhand.linux.internal.x11;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** A reply or an event, read at the offsets that the protocol's encoding gives. */
final class Packet {
  /** The size of an event, and of the fixed part of a reply. */
  static final int HEADER = 32;

  private final ByteBuffer bytes;

  Packet(byte[] bytes) {
    this.bytes = ByteBuffer.wrap(bytes).order(ByteOrder.nativeOrder());
  }

  int u8(int offset) {
    return Byte.toUnsignedInt(bytes.get(offset));
  }

  int u16(int offset) {
    return Short.toUnsignedInt(bytes.getShort(offset));
  }

  int i16(int offset) {
    return bytes.getShort(offset);
  }

  int i32(int offset) {
    return bytes.getInt(offset);
  }

  int[] ints(int offset, int count) {
    int[] values = new int[count];
    bytes.slice(offset, count * Integer.BYTES).order(bytes.order()).asIntBuffer().get(values);
    return values;
  }

  byte[] bytes(int offset, int count) {
    byte[] values = new byte[count];
    bytes.get(offset, values);
    return values;
  }

  /** Returns the code of an event, whether the server or a client sent it. */
  int eventCode() {
    return u8(0) & 0x7F;
  }
}
