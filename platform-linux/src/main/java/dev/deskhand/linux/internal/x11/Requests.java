package dev.deskhand.linux.internal.x11;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.deskhand.Point;
import java.util.Arrays;

/** Requests of the core protocol that several classes make. See its appendix B, "Encoding". */
final class Requests {
  static final int CLIENT_MESSAGE = 33;
  static final int STRUCTURE_NOTIFY = 1 << 17;
  static final int SUBSTRUCTURE_NOTIFY = 1 << 19;
  static final int SUBSTRUCTURE_REDIRECT = 1 << 20;
  static final int PROPERTY_CHANGE = 1 << 22;

  private static final int EVENT_MASK_ATTRIBUTE = 1 << 11;
  private static final int MAX_PROPERTY_WORDS = 16_384;

  private Requests() {}

  static Request selectEvents(int window, int mask) {
    return new Request(2, 0).u32(window, EVENT_MASK_ATTRIBUTE, mask);
  }

  static Request getWindowAttributes(int window) {
    return new Request(3, 0).u32(window);
  }

  static Request getGeometry(int drawable) {
    return new Request(14, 0).u32(drawable);
  }

  static Request queryTree(int window) {
    return new Request(15, 0).u32(window);
  }

  static Request internAtom(String name) {
    return new Request(16, 0).u16(name.length(), 0).bytes(name.getBytes(US_ASCII));
  }

  static Request getProperty(int window, int property) {
    return new Request(20, 0).u32(window, property, 0, 0, MAX_PROPERTY_WORDS);
  }

  /** A SendEvent of a ClientMessage about {@code window}, with up to five values. */
  static Request clientMessage(int destination, int mask, int window, int type, int... values) {
    return new Request(25, 0)
        .u32(destination, mask)
        .u8(CLIENT_MESSAGE, 32)
        .u16(0)
        .u32(window, type)
        .u32(Arrays.copyOf(values, 5));
  }

  static Request grabServer() {
    return new Request(36, 0);
  }

  static Request ungrabServer() {
    return new Request(37, 0);
  }

  static Request translateCoordinates(int from, int to, Point point) {
    return new Request(40, 0).u32(from, to).u16(point.x(), point.y());
  }

  static Request getInputFocus() {
    return new Request(43, 0);
  }

  static Request queryExtension(String name) {
    return new Request(98, 0).u16(name.length(), 0).bytes(name.getBytes(US_ASCII));
  }
}
