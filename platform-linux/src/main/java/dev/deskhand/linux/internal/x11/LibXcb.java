package dev.deskhand.linux.internal.x11;

import com.sun.jna.Native;
import com.sun.jna.Pointer;
import org.jspecify.annotations.Nullable;

/** The functions of {@code xcb.h} and {@code xcbext.h} that are used, and one of libc's. */
final class LibXcb {
  static final int REQUEST_CHECKED = 1;
  static final int REQUEST_RAW = 2;
  static final int SHUT_RDWR = 2;

  static {
    Native.register(LibXcb.class, "libxcb.so.1");
  }

  private LibXcb() {}

  static native Pointer xcb_connect_to_display_with_auth_info(
      String display, @Nullable Pointer auth, int[] screen);

  static native int xcb_connection_has_error(Pointer connection);

  static native void xcb_disconnect(Pointer connection);

  static native int xcb_get_file_descriptor(Pointer connection);

  static native Pointer xcb_get_setup(Pointer connection);

  static native int xcb_generate_id(Pointer connection);

  static native int xcb_send_request(Pointer connection, int flags, Pointer parts, Pointer request);

  static native int xcb_flush(Pointer connection);

  static native @Nullable Pointer xcb_wait_for_reply(
      Pointer connection, int sequence, @Nullable Pointer error);

  static native void xcb_discard_reply(Pointer connection, int sequence);

  static native @Nullable Pointer xcb_wait_for_event(Pointer connection);

  static native @Nullable Pointer xcb_poll_for_event(Pointer connection);

  static native int shutdown(int socket, int how);
}
