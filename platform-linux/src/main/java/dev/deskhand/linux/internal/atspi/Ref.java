package dev.deskhand.linux.internal.atspi;

import dev.deskhand.linux.internal.dbus.Call;
import dev.deskhand.linux.internal.dbus.Method;

/** The address of an accessible object. */
record Ref(String bus, String path) {
  /** What an app answers where there is no object. */
  static final Ref NONE = new Ref("", Atspi.NULL_PATH);

  boolean exists() {
    return !path.equals(Atspi.NULL_PATH);
  }

  Call call(Method method, Object... arguments) {
    return method.on(bus, path, arguments);
  }

  Call get(String iface, String property) {
    return Atspi.GET.on(bus, path, iface, property);
  }

  // Written out because the generated pair is slow in a JVM that has just started.
  @Override
  public boolean equals(Object other) {
    return other instanceof Ref that && path.equals(that.path) && bus.equals(that.bus);
  }

  @Override
  public int hashCode() {
    return path.hashCode();
  }
}
