package dev.deskhand.core.internal.observe;

import dev.deskhand.core.internal.desk.Changes;
import dev.deskhand.core.internal.desk.ListedRoot;

/** The counters of a root's app from just before it was read. */
record Stamp(long epoch, long generation, long changes) {
  static Stamp of(ListedRoot root, Changes changes) {
    return new Stamp(
        root.ref().epoch().current(),
        root.ref().link().generation(),
        changes.count(root.info().scope()));
  }
}
