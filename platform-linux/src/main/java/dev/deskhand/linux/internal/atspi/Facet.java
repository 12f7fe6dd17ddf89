package dev.deskhand.linux.internal.atspi;

import dev.deskhand.linux.internal.dbus.Decoder;

/** The optional AT-SPI interfaces that matter here. A set of them is a bit mask. */
enum Facet {
  ACTION(1),
  COMPONENT(2),
  EDITABLE_TEXT(4),
  SELECTION(8),
  TABLE(16),
  TEXT(32),
  VALUE(64),
  /** No interface: marks what LibreOffice draws itself, among the GTK widgets of its window. */
  SELF_DRAWN(128);

  private final int mask;

  Facet(int mask) {
    this.mask = mask;
  }

  boolean in(int facets) {
    return (facets & mask) != 0;
  }

  int mask() {
    return mask;
  }

  /** Reads an array of interface names. */
  static int read(Decoder decoder) {
    int facets = 0;
    for (int end = decoder.array('s'); decoder.before(end); ) {
      facets |=
          switch (decoder.string()) {
            case Atspi.ACTION -> ACTION.mask;
            case Atspi.COMPONENT -> COMPONENT.mask;
            case Atspi.EDITABLE_TEXT -> EDITABLE_TEXT.mask;
            case Atspi.SELECTION -> SELECTION.mask;
            case Atspi.TABLE -> TABLE.mask;
            case Atspi.TEXT -> TEXT.mask;
            case Atspi.VALUE -> VALUE.mask;
            default -> 0;
          };
    }
    return facets;
  }
}
