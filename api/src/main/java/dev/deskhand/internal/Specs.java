package dev.deskhand.internal;

/** Opens a {@link Described} value. Kept apart so that its subclasses inherit no public method. */
public final class Specs {
  private Specs() {}

  /** Returns the contents. */
  public static <T> T of(Described<T> value) {
    return value.spec;
  }
}
