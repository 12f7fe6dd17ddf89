package dev.deskhand.macos.internal;

/** A place in points, from the top left of the main display. */
record Spot(double x, double y) {}
