package dev.deskhand.server.rest;

import dev.deskhand.Capability;
import dev.deskhand.Element;
import dev.deskhand.Range;
import dev.deskhand.Rect;
import dev.deskhand.Role;
import dev.deskhand.State;
import dev.deskhand.UiState;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** An element as the API spells it. Each one written gets its id. */
final class ElementJson {
  private ElementJson() {}

  static ObjectNode tree(ElementIds ids, UiState state, Offered top) {
    return single(ids, state, top.element())
        .set("children", Json.array(top.children(), child -> tree(ids, state, child)));
  }

  /** Writes an element with an empty list of children. */
  static ObjectNode single(ElementIds ids, UiState state, Element element) {
    ObjectNode json =
        Json.object()
            .put("oculos_id", ids.issue(state, element))
            .put("type", ElementType.of(element.role()))
            .put("label", element.name())
            .put("value", element.value().orElse(null))
            .put("text_content", textContent(element))
            // Typed clients take a box for granted, so an element with no place gets an empty one.
            .set("rect", Json.rect(element.bounds().orElse(new Rect(0, 0, 0, 0))))
            .put("enabled", element.is(State.ENABLED))
            .put("focused", element.is(State.FOCUSED))
            .put("is_keyboard_focusable", element.is(State.FOCUSABLE))
            .put("toggle_state", toggleState(element))
            .put("is_selected", isSelected(element))
            .put("expand_state", expandState(element))
            .set("range", element.range().map(range -> range(range, element)).orElse(null))
            .put("automation_id", element.id().orElse(null))
            .put("class_name", element.className().orElse(null))
            .put("help_text", element.description().isEmpty() ? null : element.description())
            .put("keyboard_shortcut", element.shortcuts().stream().findFirst().orElse(null));
    ArrayNode actions = json.putArray("actions");
    Verb.offeredBy(element).forEach(verb -> actions.add(verb.route()));
    json.putArray("children");
    return json;
  }

  private static @Nullable String textContent(Element element) {
    return switch (element.role()) {
      case TEXT, HEADING, CELL -> element.value().orElse(element.name());
      case EDIT, DOCUMENT -> element.value().orElse(null);
      default -> null;
    };
  }

  private static @Nullable String toggleState(Element element) {
    if (element.is(State.MIXED)) {
      return "Indeterminate";
    } else if (element.is(State.CHECKED)) {
      return "On";
    }
    return element.is(State.CHECKABLE) ? "Off" : null;
  }

  private static @Nullable Boolean isSelected(Element element) {
    if (element.role() == Role.RADIO_BUTTON) {
      return element.is(State.CHECKED);
    } else if (element.is(State.SELECTED) || element.is(State.SELECTABLE)) {
      return element.is(State.SELECTED);
    }
    return null;
  }

  private static @Nullable String expandState(Element element) {
    if (element.is(State.EXPANDED)) {
      return "Expanded";
    } else if (element.is(State.EXPANDABLE)) {
      return "Collapsed";
    }
    return element.role() == Role.TREE_ITEM ? "LeafNode" : null;
  }

  private static ObjectNode range(Range range, Element element) {
    boolean settable =
        element.capabilities().contains(Capability.SET_RANGE) || element.role() == Role.SLIDER;
    return Json.MAPPER.<ObjectNode>valueToTree(range).put("read_only", !settable);
  }
}
