package dev.deskhand.testkit;

import dev.deskhand.Element;
import dev.deskhand.Role;
import dev.deskhand.State;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Makes elements that have only what outlines look at. */
final class FakeElement {
  private FakeElement() {}

  static Element of(Role role, String name, Element... children) {
    return of(role, name, null, Set.of(State.SHOWING, State.ENABLED), children);
  }

  static Element of(Role role, String name, String value, Set<State> states, Element... children) {
    return (Element)
        Proxy.newProxyInstance(
            Element.class.getClassLoader(),
            new Class<?>[] {Element.class},
            (self, method, arguments) ->
                switch (method.getName()) {
                  case "role" -> role;
                  case "name" -> name;
                  case "description" -> "";
                  case "value" -> Optional.ofNullable(value);
                  case "is" -> states.contains((State) arguments[0]);
                  case "children" -> List.of(children);
                  case "toString" -> role.label() + " \"" + name + "\"";
                  default -> throw new UnsupportedOperationException(method.getName());
                });
  }
}
