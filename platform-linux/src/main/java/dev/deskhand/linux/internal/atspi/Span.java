package dev.deskhand.linux.internal.atspi;

/**
 * The part of a container that has been read. Rows wrap round, so that reading on from the middle
 * comes to the start in the end. A plain container is a table of one column.
 */
record Span(int firstRow, int rows, int firstColumn, int columns) {
  static final Span NOTHING = new Span(0, 0, 0, 0);

  Span withRows(int count) {
    return new Span(firstRow, count, firstColumn, columns);
  }
}
