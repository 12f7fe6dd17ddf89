package dev.deskhand.windows.internal;

import java.util.Optional;

/** The children of a huge collection that are on the screen: what heads it, then those rows. */
final class RowsInView implements Children {
  private final Automation automation;
  private final UiaElement collection;
  private final Com request;
  private final Lease scratch;
  private Children walk;
  private boolean amongRows;

  RowsInView(Automation automation, UiaElement collection, Com request, Lease scratch) {
    this.automation = automation;
    this.collection = collection;
    this.request = request;
    this.scratch = scratch;
    walk =
        Children.walked(
            automation,
            () -> automation.step(Method.GET_FIRST_CHILD, collection, request),
            request);
  }

  @Override
  public Optional<UiaElement> next() {
    Optional<UiaElement> next = walk.next();
    if (next.isEmpty()) {
      return next;
    }
    UiaElement child = next.get();
    if (child.type() == ControlType.HEADER || child.type() == ControlType.SCROLL_BAR) {
      return next;
    }
    boolean wasAmongRows = amongRows;
    amongRows = true;
    if (!child.is(Property.IS_OFFSCREEN)) {
      return next;
    }
    scratch.keep(child);
    if (wasAmongRows) {
      return Optional.empty();
    }
    walk = Children.walked(automation, () -> firstInView(child.type()), request);
    return next();
  }

  /** One call, in which the app's side passes over the rows that are scrolled away. */
  private Optional<UiaElement> firstInView(ControlType row) {
    Conditions where = automation.conditions(scratch);
    Com inView = where.both(where.ofType(row), where.is(Property.IS_OFFSCREEN, false));
    return collection
        .com()
        .find(Method.FIND_FIRST, Win.TreeScope_Children, inView, request)
        .map(UiaElement::new);
  }
}
