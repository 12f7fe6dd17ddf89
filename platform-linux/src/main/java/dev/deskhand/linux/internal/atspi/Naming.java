package dev.deskhand.linux.internal.atspi;

import dev.deskhand.Role;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The name and value that a person would give an object, where its toolkit gives others. */
final class Naming {
  /** How far below an element the text that names it may lie. */
  static final int CONTENT_DEPTH = 7;

  private static final Pattern TYPE_NAME = Pattern.compile("(?:[A-Z][a-z0-9]++){2,}+");

  private final Toolkit toolkit;
  private final boolean namesByType;

  Naming(App app) {
    this.toolkit = app.toolkit();
    this.namesByType = app.namesByType();
  }

  /** Whether name, value or being open may show only in what lies inside. */
  static boolean looksInside(Kind kind) {
    return kind.isNamedByContent()
        || kind == Kind.COMBO_BOX
        || kind == Kind.MENU
        || kind == Kind.PAGE_TAB_LIST;
  }

  String className(Probe probe) {
    return isTypeName(probe) ? probe.name : probe.kind.label;
  }

  String name(Probe probe, Role role) {
    if (probe.isInnerButton(toolkit)) {
      return "";
    }
    String name = isTypeName(probe) || namesItsChoice(probe) ? "" : undoubled(probe.name, role);
    name = role == Role.TEXT ? name : name.strip();
    if (toolkit == Toolkit.GTK4 && role == Role.TAB_ITEM) {
      // The tabs of a notebook are all called "Tab".
      String content = content(probe, CONTENT_DEPTH);
      return content.isEmpty() ? name : content;
    }
    if (toolkit == Toolkit.GTK4 && role == Role.BUTTON && probe.is(Flag.EXPANDED)) {
      // GTK 4.18 adds all that an open expander holds to its name.
      String title = content(probe, CONTENT_DEPTH);
      name = !title.isEmpty() && name.startsWith(title + " ") ? title : name;
    }
    if (!name.isEmpty() || probe.label.exists()) {
      return name;
    }
    if (probe.text != null && !probe.text.isEmpty() && !holdsValue(role)) {
      return probe.text;
    }
    // A combo row of libadwaita holds its title, and then its choice as a list of one.
    boolean titled = role == Role.COMBO_BOX && inside(probe, Role.LIST_ITEM, CONTENT_DEPTH) != null;
    return titled || probe.kind.isNamedByContent()
        ? content(probe, CONTENT_DEPTH)
        : probe.placeholder;
  }

  @Nullable String value(Probe probe, Role role, String name) {
    if (probe.isPassword() || probe.hidesChoice) {
      return null;
    }
    if (role == Role.COMBO_BOX) {
      return choice(probe);
    }
    if (role == Role.CELL) {
      return probe.text != null && (probe.isInSheet() || !probe.text.isEmpty()) ? probe.text : name;
    }
    return holdsValue(role) || probe.textCut || !name.equals(probe.text) ? probe.text : null;
  }

  private static boolean holdsValue(Role role) {
    return switch (role) {
      case EDIT, SPINNER, DOCUMENT, COMBO_BOX -> true;
      default -> false;
    };
  }

  /** Early GTK 4 calls a widget without a label by the name of its class. */
  private boolean isTypeName(Probe probe) {
    String name = probe.name;
    if (!namesByType || name.equals(probe.text) || !TYPE_NAME.matcher(name).matches()) {
      return false;
    }
    return name.startsWith("Gtk")
        || name.startsWith("Adw")
        || switch (probe.kind.role) {
          case PANE, GROUP, LIST_BOX, LIST_ITEM, IMAGE, CANVAS, UNKNOWN -> true;
          case BUTTON, EDIT -> name.matches(".*(Button|Entry|View)");
          default -> false;
        };
  }

  /** Early GTK 4 joins a button's own label to that of the label inside it: "7 7". */
  private String undoubled(String name, Role role) {
    if (!namesByType || role == Role.TEXT || name.length() < 3) {
      return name;
    }
    String half = name.substring(0, name.length() / 2);
    return name.equals(half + " " + half) ? half : name;
  }

  private boolean namesItsChoice(Probe probe) {
    if (probe.kind == Kind.COMBO_BOX) {
      return probe.name.equals(choice(probe));
    }
    return probe.kind == Kind.PAGE_TAB_LIST
        && probe.children.stream().anyMatch(tab -> tab.name.equals(probe.name));
  }

  private String choice(Probe combo) {
    if (toolkit == Toolkit.QT) {
      return combo.name;
    }
    Probe field = inside(combo, Role.EDIT, CONTENT_DEPTH);
    if (field != null && field.text != null) {
      return field.text;
    }
    Probe row = inside(combo, Role.LIST_ITEM, CONTENT_DEPTH);
    return combo.text != null ? combo.text : content(row != null ? row : combo, CONTENT_DEPTH);
  }

  /** Finds a part of a combo box, leaving out its popup. */
  private static @Nullable Probe inside(Probe probe, Role role, int levels) {
    for (int i = 0; levels > 0 && i < probe.children.size(); i++) {
      Probe child = probe.children.get(i);
      Probe found = child.kind.role == role ? child : inside(child, role, levels - 1);
      if (found != null && !child.isPopup()) {
        return found;
      }
    }
    return null;
  }

  /** Returns the first text inside it, not counting that of another control or of a popup. */
  private String content(Probe probe, int levels) {
    for (int i = 0; levels > 0 && i < probe.children.size(); i++) {
      Probe child = probe.children.get(i);
      Role role = child.kind.role;
      String text = "";
      if (child.isUnmapped() || child.isPopup()) {
        continue;
      } else if (role == Role.TEXT || role == Role.CELL) {
        text = child.text != null && role == Role.TEXT ? child.text : name(child, role);
      } else if (child.isInnerButton(toolkit)) {
        text = isTypeName(child) ? content(child, levels - 1) : undoubled(child.name, role);
      } else if (child.kind.isLayout() || role == Role.GROUP || probe.kind == Kind.COMBO_BOX) {
        text = content(child, levels - 1);
      }
      if (!text.isEmpty()) {
        return text;
      }
    }
    return "";
  }
}
