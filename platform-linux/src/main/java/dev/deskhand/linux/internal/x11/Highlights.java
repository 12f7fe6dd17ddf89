package dev.deskhand.linux.internal.x11;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.deskhand.Rect;
import java.util.HashSet;
import java.util.Set;

/** Frames on the screen that the pointer passes through. They belong to one worker's thread. */
final class Highlights {
  /** Keeps the frames of every session out of the window list. */
  static final String WM_CLASS = "DeskhandHighlight";

  private static final int COLOUR = 0xFF3D00;
  private static final int THICKNESS = 3;

  private static final int CREATE_WINDOW = 1;
  private static final int DESTROY_WINDOW = 4;
  private static final int MAP_WINDOW = 8;
  private static final int CHANGE_PROPERTY = 18;
  private static final int INPUT_OUTPUT = 1;
  private static final int BACKGROUND_AND_OVERRIDE_REDIRECT = 1 << 1 | 1 << 9;
  private static final int STRING = 31;
  private static final int SHAPE_RECTANGLES = 1;
  private static final int SET = 0;
  private static final int SUBTRACT = 3;
  private static final int BOUNDING = 0;
  private static final int INPUT = 2;

  private final Set<Integer> showing = new HashSet<>();

  /** Frames an area that lies on the screen, and returns the frame's window. */
  int show(Connection connection, Rect area) {
    int window = connection.newId();
    connection.send(
        new Request(CREATE_WINDOW, 0)
            .u32(window, connection.root())
            .u16(area.x() - THICKNESS, area.y() - THICKNESS)
            .u16(area.width() + 2 * THICKNESS, area.height() + 2 * THICKNESS, 0, INPUT_OUTPUT)
            .u32(0, BACKGROUND_AND_OVERRIDE_REDIRECT, COLOUR, 1));
    showing.add(window);
    byte[] names = ("deskhand\0" + WM_CLASS + "\0").getBytes(US_ASCII);
    connection.send(
        new Request(CHANGE_PROPERTY, 0)
            .u32(window, connection.atom(Atom.WM_CLASS), STRING)
            .u8(8, 0, 0, 0)
            .u32(names.length)
            .bytes(names));
    connection.send(
        shape(connection, window, SUBTRACT, BOUNDING)
            .u16(THICKNESS, THICKNESS, area.width(), area.height()));
    connection.send(shape(connection, window, SET, INPUT));
    connection.send(new Request(MAP_WINDOW, 0).u32(window));
    connection.sync();
    return window;
  }

  private static Request shape(Connection connection, int window, int operation, int kind) {
    return connection
        .request(Extension.SHAPE, SHAPE_RECTANGLES)
        .u8(operation, kind, 0, 0)
        .u32(window)
        .u16(0, 0);
  }

  void remove(Connection connection, int window) {
    if (showing.remove(window)) {
      connection.send(new Request(DESTROY_WINDOW, 0).u32(window));
      connection.sync();
    }
  }

  void removeAll(Connection connection) {
    Set.copyOf(showing).forEach(window -> remove(connection, window));
  }
}
