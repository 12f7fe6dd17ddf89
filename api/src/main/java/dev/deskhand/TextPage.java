package dev.deskhand;

import java.util.OptionalInt;

/** Part of a long text, and the offset of the next part if there is one. */
public record TextPage(String text, OptionalInt nextOffset) {}
