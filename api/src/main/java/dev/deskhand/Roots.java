package dev.deskhand;

import java.util.List;

/** A lazy, immutable filter over windows, dialogs, menus and pages. Text matches in any case. */
public interface Roots {
  /** Keeps the roots of the app with this whole name, executable name or bundle id. */
  Roots app(String name);

  /** Keeps the roots whose title contains this. */
  Roots title(String text);

  /** Keeps the roots whose title, app, executable, bundle id or address contains this. */
  Roots text(String text);

  /** Keeps the roots of this process. */
  Roots pid(long pid);

  /** Keeps the roots of this kind. */
  Roots kind(RootKind kind);

  /**
   * Keeps the root with this ref, such as {@code @r3}.
   *
   * @throws InvalidRequestException if it is not spelled like one
   */
  Roots ref(String ref);

  /** Lists the roots that match now, frontmost first. Does not wait. */
  List<Root> list();

  /** Observes in {@link Mode#FUSED}. */
  default UiState observe() {
    return observe(Mode.FUSED);
  }

  /**
   * Waits for a match and observes the frontmost, a modal dialog before its owner.
   *
   * @throws NotFoundException if none appears in time
   * @throws AmbiguousException if a filter matches several processes
   */
  UiState observe(Mode mode);

  /** Waits for a match as {@link #observe} does, and captures it without reading its tree. */
  Screenshot screenshot();

  /** Returns a locator that looks in these roots, and in the dialogs and popups of their app. */
  Locator locate(Query query);

  /** Returns a locator for {@link Query#text}. */
  default Locator locate(String text) {
    return locate(Query.text(text));
  }

  /** Checks whether each match answers and has a tree, and if not says why. */
  List<Check> diagnose();
}
