package dev.deskhand.core.internal.session;

import dev.deskhand.InvalidRequestException;
import dev.deskhand.Role;
import dev.deskhand.State;
import dev.deskhand.TextPage;
import dev.deskhand.core.internal.tree.Item;
import dev.deskhand.core.internal.tree.Roles;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The text of an element, or of all that a container holds. */
final class ElementText {
  private ElementText() {}

  /** Returns the elements whose text makes up an element's. */
  static List<Item> parts(Item item) {
    List<Item> parts = new ArrayList<>();
    collect(item, item, parts);
    return parts;
  }

  private static void collect(Item asked, Item item, List<Item> parts) {
    boolean hasValue =
        item.value().filter(value -> !value.isEmpty()).isPresent() || item.is(State.EDITABLE);
    if (hasValue || item.childItems().isEmpty() || Roles.isCaptioned(item.role())) {
      if (item.equals(asked) || item.isShowing()) {
        parts.add(item);
      }
    } else {
      int before = parts.size();
      item.childItems().forEach(child -> collect(asked, child, parts));
      if (parts.size() == before && item.isShowing() && !Roles.isStructure(item.role())) {
        parts.add(item);
      }
    }
  }

  static String join(List<Item> parts, Function<Item, String> valueOf) {
    return parts.stream()
        .map(
            part -> {
              String value = valueOf.apply(part);
              // An empty field or cell has no text; its name is that of its label, or its address.
              boolean holdsText =
                  part.is(State.EDITABLE)
                      || part.is(State.PASSWORD)
                      || (part.role() == Role.CELL && part.value().isPresent());
              return value.isEmpty() && !holdsText ? part.name() : value;
            })
        .filter(text -> !text.isEmpty())
        .collect(Collectors.joining("\n"));
  }

  static TextPage page(String text, int offset, int maxLength) {
    if (offset > text.length()) {
      throw new InvalidRequestException(
          "Offset "
              + offset
              + " lies past the end of the text, which is at "
              + text.length()
              + ".");
    }
    int start = splitsPair(text, offset) ? offset - 1 : offset;
    int end = (int) Math.min(text.length(), (long) start + maxLength);
    if (splitsPair(text, end)) {
      end += end - 1 > start ? -1 : 1;
    }
    return new TextPage(
        text.substring(start, end),
        end < text.length() ? OptionalInt.of(end) : OptionalInt.empty());
  }

  private static boolean splitsPair(String text, int index) {
    return index > 0
        && index < text.length()
        && Character.isSurrogatePair(text.charAt(index - 1), text.charAt(index));
  }
}
