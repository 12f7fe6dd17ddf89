package dev.deskhand.windows.internal;

import java.util.ArrayList;
import java.util.List;

/** COM references that are released together. */
final class Lease implements AutoCloseable {
  private final List<Com> held = new ArrayList<>();

  synchronized Com keep(Com object) {
    held.add(object);
    return object;
  }

  UiaElement keep(UiaElement element) {
    keep(element.com());
    return element;
  }

  @Override
  public void close() {
    List<Com> all;
    synchronized (this) {
      all = List.copyOf(held);
      held.clear();
    }
    all.forEach(Com::close);
  }
}
