package dev.deskhand.core.internal.guard;

import dev.deskhand.DeniedException;
import dev.deskhand.Policy;
import dev.deskhand.core.internal.desk.ListedRoot;
import dev.deskhand.core.internal.desk.Listing;
import dev.deskhand.core.internal.tree.Texts;
import dev.deskhand.internal.Quoting;
import java.util.List;
import java.util.function.Predicate;

/**
 * Decides which apps the policy admits. Denied wins; a non-empty allow list admits nothing else.
 */
public final class AppLists {
  private final Policy policy;

  public AppLists(Policy policy) {
    this.policy = policy;
  }

  public boolean permits(ListedRoot root, Listing listing) {
    return permits(root::isOfApp) && !hasDeniedTitle(root, listing);
  }

  private boolean permits(Predicate<String> isCalled) {
    return policy.deniedApps().stream().noneMatch(isCalled)
        && (policy.allowedApps().isEmpty() || policy.allowedApps().stream().anyMatch(isCalled));
  }

  private boolean hasDeniedTitle(ListedRoot root, Listing listing) {
    return policy.deniedTitles().stream()
        .anyMatch(
            text ->
                listing.ofApp(root).stream()
                    .anyMatch(own -> Texts.fold(own.title()).contains(Texts.fold(text))));
  }

  /** Returns the roots that may be listed. */
  public List<ListedRoot> permitted(Listing listing) {
    return listing.roots().stream().filter(root -> permits(root, listing)).toList();
  }

  /** Returns the denied roots that lie in front of one. */
  public List<ListedRoot> deniedInFrontOf(ListedRoot root, Listing listing) {
    return listing.inFrontOf(root).stream().filter(other -> !permits(other, listing)).toList();
  }

  public void require(ListedRoot root, Listing listing) {
    if (!permits(root, listing)) {
      throw denial(root.app());
    }
  }

  /** Throws if this name is on the deny list. */
  public void requireNotDenied(String app) {
    if (policy.deniedApps().stream().anyMatch(denied -> ListedRoot.isSameAppName(denied, app))) {
      throw denial(app);
    }
  }

  /** Throws unless the program, named with or without its folder, may be launched. */
  public void requireLaunchable(String program) {
    String name = executableName(program);
    if (!permits(entry -> ListedRoot.isSameAppName(entry, name))) {
      throw denial(name);
    }
  }

  public static String executableName(String program) {
    return program.substring(Math.max(program.lastIndexOf('/'), program.lastIndexOf('\\')) + 1);
  }

  public static DeniedException denial(String app) {
    return new DeniedException(
        "The policy does not admit the app "
            + Quoting.quote(app)
            + ". Use another app, or ask the user to change allowedApps or deniedApps.");
  }
}
