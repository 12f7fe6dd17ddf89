package dev.deskhand.core.internal.tree;

import dev.deskhand.spi.TextLine;

/** The handle of a node that OCR made: its line, and a hash of the pixels that were read. */
public record Recognition(TextLine line, int pixelHash) {}
