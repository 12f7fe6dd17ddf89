package dev.deskhand.linux.internal.dbus;

/** One method call. Its text leaves out the arguments, which may be a secret. */
public final class Call {
  private static final int PROTOCOL_VERSION = 1;
  private static final int BODY_LENGTH_OFFSET = 4;
  private static final int FIELDS_LENGTH_OFFSET = 12;

  private final Method method;
  private final String destination;
  private final String path;
  private final Object[] arguments;

  Call(Method method, String destination, String path, Object[] arguments) {
    this.method = method;
    this.destination = destination;
    this.path = path;
    this.arguments = arguments;
  }

  /** Returns the bus name that it goes to. */
  public String destination() {
    return destination;
  }

  /** Appends the message. Only a bus needs the destination. */
  void encode(Encoder out, int serial, boolean viaBus) {
    out.beginMessage();
    out.int8('l').int8(Message.METHOD_CALL).int8(0).int8(PROTOCOL_VERSION);
    out.int32(0).int32(serial).int32(0);
    out.headerField(Message.PATH, "o").string(path);
    if (viaBus) {
      out.headerField(Message.DESTINATION, "s").string(destination);
    }
    out.align(8).bytes(method.headerFields());
    out.patch(FIELDS_LENGTH_OFFSET, out.messageLength() - Message.FIXED_HEADER);
    int bodyStart = out.align(8).messageLength();
    for (int i = 0; i < arguments.length; i++) {
      out.value(method.signature().charAt(i), arguments[i]);
    }
    out.patch(BODY_LENGTH_OFFSET, out.messageLength() - bodyStart);
  }

  @Override
  public String toString() {
    return method + " on " + destination + path;
  }
}
