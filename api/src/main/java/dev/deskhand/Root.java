package dev.deskhand;

import java.util.Optional;

/** A window, dialog, menu or page, at the moment it was listed. */
public interface Root {
  /** Returns its ref. */
  RootRef ref();

  /** Returns the name of its app. */
  String app();

  /** Returns its title, or an empty string. */
  String title();

  /** Returns its process id; for a page, the browser's. Zero if it is not known. */
  long pid();

  /** Returns what kind of root it is. */
  RootKind kind();

  /** Returns where it is; for a page, its viewport. */
  Rect bounds();

  /** Returns the X window, HWND or CGWindowID; zero if it has none. */
  long nativeHandle();

  /** Returns the file name of its executable. */
  Optional<String> executable();

  /** Returns its macOS bundle id. */
  Optional<String> bundleId();

  /** Returns the address of a page. */
  Optional<String> url();

  /** Returns whether it blocks input to its owner. */
  boolean isModal();

  /** Returns whether keyboard input goes to it. */
  boolean isFocused();

  /** Returns false if it is minimised or on another workspace. */
  boolean isShowing();

  /** Returns false if its app does not answer. */
  boolean isResponding();

  /** Observes it now, in {@link Mode#FUSED}. */
  default UiState observe() {
    return observe(Mode.FUSED);
  }

  /** Observes it now. */
  default UiState observe(Mode mode) {
    return ref().session().roots().ref(ref().toString()).observe(mode);
  }
}
