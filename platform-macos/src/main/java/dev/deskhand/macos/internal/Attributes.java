package dev.deskhand.macos.internal;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What an element answered. An attribute that is missing, or of the wrong type, reads as empty. */
final class Attributes {
  private final Map<String, Object> values = new HashMap<>();

  void put(String name, Object value) {
    values.put(name, value);
  }

  Attributes and(Attributes more) {
    values.putAll(more.values);
    return this;
  }

  Object get(String name) {
    return values.getOrDefault(name, AxError.NO_VALUE);
  }

  /** Returns whether the app could not say, which is not the same as there being none. */
  boolean failed(String name) {
    return get(name) instanceof AxError error && !error.meansAbsent();
  }

  String text(String name) {
    return get(name) instanceof String text ? text : "";
  }

  Optional<Double> number(String name) {
    return get(name) instanceof Double number && Double.isFinite(number)
        ? Optional.of(number)
        : Optional.empty();
  }

  boolean is(String name) {
    return number(name).orElse(0.0) != 0;
  }

  Optional<AxElement> element(String name) {
    return get(name) instanceof AxElement element ? Optional.of(element) : Optional.empty();
  }

  List<AxElement> elements(String name) {
    return Values.itemsOf(get(name), AxElement.class);
  }

  String role() {
    return text("AXRole");
  }

  String subrole() {
    return text("AXSubrole");
  }

  Frame frame() {
    return get("AXPosition") instanceof Values.Pair at && get("AXSize") instanceof Values.Pair size
        ? new Frame(at.first(), at.second(), size.first(), size.second())
        : Frame.NONE;
  }
}
