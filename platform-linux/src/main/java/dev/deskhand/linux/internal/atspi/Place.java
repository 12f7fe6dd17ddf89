package dev.deskhand.linux.internal.atspi;

import dev.deskhand.spi.Node;
import org.jspecify.annotations.Nullable;

/** The handle of a node: what it takes to find the object again and to operate it. */
record Place(
    @Nullable Place parent, Slot slot, Ref ref, Kind kind, int facets, long states, Span span) {

  static Place of(Probe probe, @Nullable Place parent) {
    return new Place(
        parent, probe.slot, probe.ref, probe.kind, probe.facets, probe.states, probe.span);
  }

  static Place of(Node node) {
    return (Place) node.handle().orElseThrow();
  }

  /** Returns the nearest object of this kind above it. */
  @Nullable Place above(Kind wanted) {
    Place place = parent;
    while (place != null && place.kind != wanted) {
      place = place.parent;
    }
    return place;
  }
}
