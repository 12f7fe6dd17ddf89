package dev.deskhand.internal;

/** A public value whose contents only the engine can read, through {@link Specs}. */
public abstract class Described<T> {
  final T spec;

  protected Described(T spec) {
    this.spec = spec;
  }
}
