package dev.deskhand.linux.internal.dbus;

import java.util.function.Consumer;

/** Builds the messages that an app would send. */
public final class Samples {
  private Samples() {}

  /** Returns a reply whose body is these strings and integers, whatever its signature claims. */
  public static Message reply(String signature, Object... values) {
    return new Message(
        reply(
            1,
            signature,
            body -> {
              for (Object value : values) {
                body.value(value instanceof String ? 's' : 'i', value);
              }
            }));
  }

  static byte[] reply(int replySerial, String signature, Consumer<Encoder> body) {
    Encoder out = new Encoder();
    out.int8('l').int8(Message.METHOD_RETURN).int8(0).int8(1).int32(0).int32(7).int32(0);
    out.headerField(Message.REPLY_SERIAL, "u").int32(replySerial);
    out.headerField(Message.SIGNATURE, "g").signature(signature);
    out.patch(12, out.messageLength() - Message.FIXED_HEADER);
    int start = out.align(8).messageLength();
    body.accept(out);
    out.patch(4, out.messageLength() - start);
    return out.toByteArray();
  }
}
