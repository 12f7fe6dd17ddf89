package dev.deskhand.core.internal.desk;

import dev.deskhand.RootKind;
import java.util.List;
import java.util.Optional;

/** The roots of one moment, frontmost first, denied ones among them. */
public record Listing(List<ListedRoot> roots) {
  /** Returns a root as it is now; empty if it has closed. */
  public Optional<ListedRoot> current(ListedRoot root) {
    return roots.stream().filter(root::isSameRoot).findFirst();
  }

  /** Returns the roots of the same process or page. */
  public List<ListedRoot> ofApp(ListedRoot root) {
    return roots.stream().filter(root::isSameApp).toList();
  }

  /** Returns the showing roots that lie in front of one, on its own display. */
  public List<ListedRoot> inFrontOf(ListedRoot root) {
    return roots.stream()
        .takeWhile(other -> !other.isSameRoot(root))
        .filter(other -> other.isShowing() && other.ref().link().equals(root.ref().link()))
        .filter(other -> other.kind() != RootKind.BROWSER_PAGE)
        .toList();
  }

  /** Returns the modal dialog that blocks input to a root. */
  public Optional<ListedRoot> blocker(ListedRoot root) {
    if (root.isPopup()) {
      return Optional.empty();
    }
    return ofApp(root).stream()
        .filter(
            other ->
                other.isModal()
                    && other.isShowing()
                    && !other.isSameRoot(root)
                    && blocks(other, root))
        .findFirst();
  }

  private boolean blocks(ListedRoot dialog, ListedRoot root) {
    if (owns(root, dialog)) {
      return true;
    }
    if (dialog.kind() == RootKind.SHEET || owns(dialog, root)) {
      return false;
    }
    return !root.isModal() || roots.indexOf(dialog) < roots.indexOf(root);
  }

  private boolean owns(ListedRoot owner, ListedRoot owned) {
    Optional<String> key = owned.info().owner();
    // Bounded, because an app can make two windows own each other.
    for (int steps = 0; key.isPresent() && steps < roots.size(); steps++) {
      String wanted = key.get();
      if (wanted.equals(owner.info().key())) {
        return true;
      }
      key =
          ofApp(owned).stream()
              .filter(root -> root.info().key().equals(wanted))
              .findFirst()
              .flatMap(root -> root.info().owner());
    }
    return false;
  }
}
