package dev.deskhand.e2e.windows;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.sun.jna.NativeLibrary;

/** The double of UI Automation. Sessions that are opened while it is installed use it. */
final class UiaDouble implements AutoCloseable {
  private static final NativeLibrary DLL =
      NativeLibrary.getInstance(Programs.file("double.dll").toString());

  private UiaDouble() {}

  static UiaDouble install() {
    assertThat(call("install")).isZero();
    return new UiaDouble();
  }

  /** The COM objects that exist, the double's class factory left out. */
  int liveObjects() {
    return call("live_objects") - 1;
  }

  /** The calls so far that would have crossed processes on Windows. */
  int crossings() {
    return call("crossings");
  }

  /** The elements that apps have had to describe so far. */
  int visited() {
    return call("visited");
  }

  /** Makes the next calls fail before they reach the app. */
  void fail(int hresult, int calls) {
    DLL.getFunction("double_fail").invokeVoid(new Object[] {hresult, calls});
  }

  private static int call(String name) {
    return DLL.getFunction("double_" + name).invokeInt(new Object[0]);
  }

  /** Uninstalls it, and asserts that the sessions, which must be closed, have used it properly. */
  @Override
  public void close() {
    try {
      await().untilAsserted(() -> assertThat(liveObjects()).as("live COM objects").isZero());
      assertThat(call("foreign_calls")).as("calls from outside the apartment").isZero();
    } finally {
      assertThat(call("uninstall")).isZero();
    }
  }
}
