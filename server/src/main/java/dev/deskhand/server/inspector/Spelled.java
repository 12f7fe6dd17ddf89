package dev.deskhand.server.inspector;

import static dev.deskhand.server.inspector.JavaText.literal;

import dev.deskhand.Element;
import dev.deskhand.Query;
import dev.deskhand.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A query together with its Java source, so that what is tried is what gets printed.
 *
 * @param argument the source to pass to {@code locate} or {@code search}, which also take a string
 */
record Spelled(Query query, String source, String argument) {
  private static final int LONGEST_TEXT = 200;

  private Spelled(Query query, String source) {
    this(query, source, source);
  }

  /** Returns the queries that an element's own fields suggest. They may match others too. */
  static List<Spelled> allFor(Element element) {
    Role role = element.role();
    List<Spelled> all = new ArrayList<>(List.of(role(role)));
    element
        .id()
        .filter(Spelled::isUsable)
        .ifPresent(id -> all.add(new Spelled(Query.id(id), "Query.id(" + literal(id) + ")")));
    textOf(element).ifPresent(all::add);
    caption(element)
        .ifPresent(
            name ->
                all.add(
                    role == Role.BUTTON
                        ? new Spelled(Query.button(name), "Query.button(" + literal(name) + ")")
                        : role(role).named(name)));
    return all;
  }

  static Spelled role(Role role) {
    return new Spelled(Query.role(role), "Query.role(Role." + role.name() + ")");
  }

  /** What has been typed into a field is no way to find it, but a cell's value is its text. */
  static Optional<Spelled> textOf(Element element) {
    boolean valueIsText = element.role() == Role.TEXT || element.role() == Role.CELL;
    return caption(element)
        .or(() -> element.value().filter(value -> valueIsText && isUsable(value)))
        .map(
            text ->
                new Spelled(Query.text(text), "Query.text(" + literal(text) + ")", literal(text)));
  }

  private static Optional<String> caption(Element element) {
    return Optional.of(element.name().isEmpty() ? element.description() : element.name())
        .map(String::strip)
        .filter(Spelled::isUsable);
  }

  private static boolean isUsable(String text) {
    return !text.isBlank() && text.length() <= LONGEST_TEXT;
  }

  private Spelled named(String name) {
    return new Spelled(query.named(name), source + ".named(" + literal(name) + ")");
  }

  Spelled inside(Spelled outer) {
    return new Spelled(query.inside(outer.query), source + ".inside(" + outer.source + ")");
  }

  Spelled near(Spelled anchor) {
    return new Spelled(query.near(anchor.query), source + ".near(" + anchor.source + ")");
  }
}
