/**
 * The text recogniser. Tesseract's own layout analysis is made for printed pages and misses a third
 * of a window's labels, so lines are found here and it reads them one by one.
 *
 * <p>{@code InkMap} marks strokes, {@code Glyphs} parts them from borders, {@code LineFinder}
 * groups them, {@code LineImage} normalises each line, and {@code LineReader} reads it.
 */
@NullMarked
package dev.deskhand.ocr;

import org.jspecify.annotations.NullMarked;
