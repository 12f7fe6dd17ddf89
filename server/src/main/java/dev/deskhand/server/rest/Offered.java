package dev.deskhand.server.rest;

import dev.deskhand.Element;
import dev.deskhand.Role;
import dev.deskhand.State;
import java.util.ArrayList;
import java.util.List;

/**
 * An element that clients get to see, with those below it. These are the ones that can be acted on:
 * what shows, and the entries of closed menus and combo boxes. A hidden page or panel is left out.
 */
public record Offered(Element element, List<Offered> children) {
  /** Returns what is offered of a root's tree. */
  public static Offered of(Element top) {
    return new Offered(top, below(top, false));
  }

  private static List<Offered> below(Element parent, boolean inPopup) {
    List<Offered> offered = new ArrayList<>();
    for (Element child : parent.children()) {
      if (inPopup || child.is(State.SHOWING)) {
        boolean opens = child.role() == Role.MENU || child.role() == Role.COMBO_BOX;
        offered.add(new Offered(child, below(child, inPopup || opens)));
      } else {
        // Some toolkits call a container hidden while what it holds shows.
        offered.addAll(below(child, false));
      }
    }
    return offered;
  }

  /** Returns this element and all below it, in document order. */
  List<Element> elements() {
    List<Element> all = new ArrayList<>();
    addTo(all);
    return all;
  }

  private void addTo(List<Element> all) {
    all.add(element);
    children.forEach(child -> child.addTo(all));
  }
}
