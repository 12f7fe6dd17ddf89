package dev.deskhand.ocr;

/** A word that was read: its columns in the image that it was read from, and confidence to 1. */
record Word(String text, int left, int right, double confidence) {
  Word shifted(int columns) {
    return new Word(text, left + columns, right + columns, confidence);
  }
}
