package dev.deskhand.linux.internal.x11;

import dev.deskhand.Point;

/** Queues XTEST events, which apps cannot tell from those of a real mouse and keyboard. */
final class FakeInput {
  private static final int FAKE_INPUT = 2;
  private static final int KEY_PRESS = 2;
  private static final int KEY_RELEASE = 3;
  private static final int BUTTON_PRESS = 4;
  private static final int BUTTON_RELEASE = 5;
  private static final int MOTION = 6;
  private static final Point NOWHERE = new Point(0, 0);

  private final Connection connection;

  FakeInput(Connection connection) {
    this.connection = connection;
  }

  void pressKey(int keycode) {
    send(KEY_PRESS, keycode, NOWHERE);
  }

  void releaseKey(int keycode) {
    send(KEY_RELEASE, keycode, NOWHERE);
  }

  void pressButton(int button) {
    send(BUTTON_PRESS, button, NOWHERE);
  }

  void releaseButton(int button) {
    send(BUTTON_RELEASE, button, NOWHERE);
  }

  void moveTo(Point point) {
    send(MOTION, 0, point);
  }

  private void send(int type, int detail, Point point) {
    connection.send(
        connection
            .request(Extension.XTEST, FAKE_INPUT)
            .u8(type, detail, 0, 0)
            .u32(0, connection.root())
            .pad(8)
            .u16(point.x(), point.y())
            .pad(8));
  }
}
