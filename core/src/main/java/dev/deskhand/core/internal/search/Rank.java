package dev.deskhand.core.internal.search;

/** How well an element matches, the best first. */
enum Rank {
  WHOLE,
  PREFIX,
  SUBSTRING,
  FUZZY,
  NONE;

  Rank orWorse(Rank other) {
    return compareTo(other) >= 0 ? this : other;
  }
}
