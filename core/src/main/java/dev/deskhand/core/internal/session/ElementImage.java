package dev.deskhand.core.internal.session;

import dev.deskhand.Screenshot;
import dev.deskhand.Source;
import dev.deskhand.State;
import dev.deskhand.UnsupportedActionException;
import dev.deskhand.core.internal.desk.ListedRoot;
import dev.deskhand.core.internal.desk.Listing;
import dev.deskhand.core.internal.guard.Operation;
import dev.deskhand.core.internal.observe.Observation;
import dev.deskhand.core.internal.observe.Observer;
import dev.deskhand.core.internal.observe.Services;
import dev.deskhand.core.internal.tree.Item;
import dev.deskhand.core.internal.tree.Lines;
import dev.deskhand.spi.Node;

/** Captures one element, where it is now. */
final class ElementImage {
  private ElementImage() {}

  static Screenshot capture(
      Services services,
      Operation operation,
      Observation state,
      ListedRoot root,
      Listing listing,
      Item item) {
    if (item.parent() == null) {
      return services.camera().capture(root, listing, operation.deadline());
    }
    state.pin(operation);
    Node node =
        item.source() == Source.OCR
            ? item.node()
            : Observer.reread(operation, root, item.node())
                .orElseThrow(() -> state.stale(item.ref() + " is gone"));
    Screenshot image = services.camera().capture(root, listing, operation.deadline());
    return node.bounds()
        .filter(
            box ->
                node.states().contains(State.SHOWING) && !node.states().contains(State.OFFSCREEN))
        .filter(box -> !box.intersection(image.area()).isEmpty())
        .map(image::crop)
        .orElseThrow(
            () ->
                new UnsupportedActionException(
                    services.scrub(Lines.of(item))
                        + " is not in view, so it has no pixels. Scroll it into view first."));
  }
}
