package dev.deskhand.spi;

/**
 * A back end whose roots are pages. A script's dialog is a modal root of kind {@code DIALOG} with
 * its page's {@linkplain RootInfo#scope() scope}; while it is open, reading the page returns at
 * once, truncated if need be.
 */
public interface Browser extends Backend {
  /** Opens a blank page. The first call on a launched browser takes the page it started with. */
  RootInfo openPage(Deadline deadline);
}
