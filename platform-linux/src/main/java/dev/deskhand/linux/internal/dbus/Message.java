package dev.deskhand.linux.internal.dbus;

import org.jspecify.annotations.Nullable;

/** A reply, error or signal that has arrived. */
public final class Message {
  static final int FIXED_HEADER = 16;

  /** A quarter of what the protocol allows, so that one message cannot exhaust a small heap. */
  static final int MAX_LENGTH = 32 << 20;

  static final int METHOD_CALL = 1;
  static final int METHOD_RETURN = 2;
  static final int ERROR = 3;
  static final int SIGNAL = 4;

  static final int PATH = 1;
  static final int INTERFACE = 2;
  static final int MEMBER = 3;
  static final int ERROR_NAME = 4;
  static final int REPLY_SERIAL = 5;
  static final int DESTINATION = 6;
  static final int SENDER = 7;
  static final int SIGNATURE = 8;

  private final byte[] data;
  private final int bodyStart;
  private int replySerial;
  private String path = "";
  private String member = "";
  private String errorName = "";
  private String sender = "";
  private String signature = "";

  /** Parses the header of one whole message, as measured by {@link #length}. */
  Message(byte[] data) {
    this.data = data;
    Decoder header = new Decoder(data, FIXED_HEADER - 4);
    for (int end = header.array('('); header.before(end); ) {
      readField(header.struct().int8(), header.signature(), header);
    }
    this.bodyStart = header.struct().position();
  }

  /** Returns the length of the message whose fixed header starts at {@code offset}. */
  static int length(byte[] buffer, int offset) {
    if ((buffer[offset] != 'l' && buffer[offset] != 'B') || buffer[offset + 3] != 1) {
      throw BusException.malformed("it has an unknown byte order or version");
    }
    boolean bigEndian = buffer[offset] == 'B';
    long body = Integer.toUnsignedLong(Decoder.int32At(buffer, offset + 4, bigEndian));
    long fields = Integer.toUnsignedLong(Decoder.int32At(buffer, offset + 12, bigEndian));
    long length = FIXED_HEADER + ((fields + 7) & ~7L) + body;
    if (length > MAX_LENGTH) {
      throw new BusException(
          "A D-Bus message of " + length + " bytes is over the limit of " + MAX_LENGTH);
    }
    return (int) length;
  }

  private void readField(int code, String type, Decoder header) {
    if (code == REPLY_SERIAL && type.equals("u")) {
      replySerial = header.int32();
    } else if (code == SIGNATURE && type.equals("g")) {
      signature = header.signature();
    } else if (code == PATH && type.equals("o")) {
      path = header.string();
    } else if (code == MEMBER && type.equals("s")) {
      member = header.string();
    } else if (code == ERROR_NAME && type.equals("s")) {
      errorName = header.string();
    } else if (code == SENDER && type.equals("s")) {
      sender = header.string();
    } else {
      header.skip(type);
    }
  }

  /** Returns the body if this is no error and its signature begins with these types, else null. */
  public @Nullable Decoder body(String types) {
    return !isError() && signature.startsWith(types) ? new Decoder(data, bodyStart) : null;
  }

  /** Returns the value of a property if it has this type, else null. */
  public @Nullable Decoder variant(String type) {
    Decoder body = body("v");
    return body != null && body.signature().equals(type) ? body : null;
  }

  /** Returns whether the call failed. */
  public boolean isError() {
    return type() == ERROR;
  }

  /** Returns the name of the error. Its text is not offered, as it may quote an argument. */
  public String errorName() {
    return errorName;
  }

  /** Returns the bus name of the sender. */
  public String sender() {
    return sender;
  }

  /** Returns the object that sent a signal. */
  public String path() {
    return path;
  }

  /** Returns the name of a signal. */
  public String member() {
    return member;
  }

  int type() {
    return data[1];
  }

  int replySerial() {
    return replySerial;
  }
}
