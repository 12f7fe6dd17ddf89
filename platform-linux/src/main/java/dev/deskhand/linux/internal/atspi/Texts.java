package dev.deskhand.linux.internal.atspi;

import dev.deskhand.Role;

/** Reads the text of fields, labels and cells, and the choice of combo boxes. */
final class Texts {
  private static final int LINE = 3;

  /** Characters in one call, so that no reply comes near the limit of a message. */
  private static final int PAGE = 1 << 20;

  private final Talk talk;
  private final Toolkit toolkit;
  private final int maxText;

  Texts(Talk talk, int maxText) {
    this.talk = talk;
    this.toolkit = talk.toolkit();
    this.maxText = maxText;
  }

  /** Asks for the text of whatever has one that its name and children do not give. */
  void ask(Probe probe) {
    Role role = probe.kind.role;
    if (role == Role.COMBO_BOX && toolkit == Toolkit.CHROMIUM && !probe.is(Flag.EDITABLE)) {
      talk.send(
          probe.ref.call(Atspi.GET_CHILD, 0), r -> askChoice(probe, Replies.ref(r, probe.ref)));
    } else if (role == Role.COMBO_BOX && probe.has(Facet.SELECTION) && !probe.is(Flag.EDITABLE)) {
      askChoice(probe, probe.ref);
    } else if (role == Role.MENU_ITEM && toolkit == Toolkit.GTK4 && probe.name.isEmpty()) {
      askCaption(probe);
    } else if (probe.isPassword() || !probe.has(Facet.TEXT)) {
      return;
    } else if ((probe.kind == Kind.LABEL && toolkit != Toolkit.CHROMIUM) || probe.isInSheet()) {
      int end = toolkit == Toolkit.GTK4 ? maxText + 1 : -1;
      talk.send(probe.ref.call(Atspi.GET_TEXT, 0, end), r -> keep(probe, Replies.string(r)));
    } else if (role == Role.EDIT
        || role == Role.SPINNER
        || role == Role.COMBO_BOX
        || probe.is(Flag.EDITABLE)
        || (probe.childCount <= 0 && (role == Role.CELL || probe.name.isEmpty()))) {
      askField(probe);
    }
  }

  void askField(Probe probe) {
    if (toolkit == Toolkit.GTK4 && probe.kind.role != Role.TEXT && !probe.is(Flag.MULTI_LINE)) {
      askAsDrawn(probe);
      return;
    }
    talk.send(
        probe.ref.get(Atspi.TEXT, "CharacterCount"),
        reply -> {
          int count = Replies.integer(reply);
          if (count >= 0) {
            probe.textCut = count > maxText;
            askPages(probe, new StringBuilder(), 0, Math.min(count, maxText));
          }
        });
  }

  /**
   * GTK 4 gives the true text of a masked entry, under the role of a plain one. A line, however,
   * comes from what is drawn. So that is all we ask for, and a row of one symbol is a mask.
   */
  private void askAsDrawn(Probe probe) {
    talk.send(
        probe.ref.call(Atspi.GET_STRING_AT, 0, LINE),
        reply -> {
          String drawn = Replies.string(reply);
          probe.masked = isMask(drawn);
          if (!probe.masked && !reply.isError()) {
            keep(probe, drawn);
          }
        });
  }

  private static boolean isMask(String drawn) {
    if (drawn.isEmpty()) {
      return false;
    }
    int first = drawn.codePointAt(0);
    return "*•●∙✱✺".indexOf(first) >= 0 && drawn.codePoints().allMatch(c -> c == first);
  }

  private void askPages(Probe probe, StringBuilder text, int start, int end) {
    if (start >= end) {
      probe.text = text.toString();
      return;
    }
    int next = (int) Math.min(end, (long) start + PAGE);
    talk.send(
        probe.ref.call(Atspi.GET_TEXT, start, next),
        reply -> {
          String page = Replies.string(reply);
          Batch batch = new Batch(talk);
          if (page.isEmpty() && toolkit == Toolkit.SWING) {
            // Its bridge drops any text with a character beyond U+FFFF, but gives UTF-16 units.
            for (int offset = start; offset < next; offset++) {
              batch.send(
                  probe.ref.call(Atspi.GET_CHARACTER, offset),
                  unit -> text.append((char) Replies.integer(unit)));
            }
          }
          if (!reply.isError()) {
            batch.then(() -> askPages(probe, text.append(page), next, end));
          }
        });
  }

  /** GTK 4.18 gives a menu item no name, and keeps its label out of the tree, but points to it. */
  private void askCaption(Probe item) {
    talk.send(
        item.ref.call(Atspi.GET_RELATIONS),
        reply -> {
          Ref label = Replies.label(reply, item.ref);
          if (label.exists()) {
            talk.send(
                label.call(Atspi.GET_TEXT, 0, maxText + 1), r -> keep(item, Replies.string(r)));
          }
        });
  }

  private void askChoice(Probe combo, Ref list) {
    talk.send(
        list.call(Atspi.GET_SELECTED_CHILD, 0),
        reply -> {
          Ref choice = Replies.ref(reply, combo.ref);
          if (choice.exists()) {
            talk.send(choice.get(Atspi.ACCESSIBLE, "Name"), r -> keep(combo, Replies.string(r)));
          } else if (combo.has(Facet.TEXT) && list.equals(combo.ref)) {
            askField(combo);
          }
        });
  }

  private void keep(Probe probe, String text) {
    probe.textCut = text.length() > maxText;
    probe.text = probe.textCut ? text.substring(0, maxText) : text;
  }
}
