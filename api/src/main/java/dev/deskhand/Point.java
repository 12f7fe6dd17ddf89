package dev.deskhand;

/** A place in physical screen pixels, or in a page's viewport. */
public record Point(int x, int y) {
  @Override
  public String toString() {
    return x + "," + y;
  }
}
