package dev.deskhand;

/** The number of a slider, spinner, scroll bar or progress bar. A step of zero is unknown. */
public record Range(double value, double minimum, double maximum, double step) {}
