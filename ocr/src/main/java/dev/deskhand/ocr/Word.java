package dev.deskhand.ocr;

import java.util.List;

/** A word that was read: its columns in the image that it was read from, and confidence to 1. */
record Word(String text, int left, int right, double confidence) {
  /** The mean over the characters, or 0 without any. */
  static double confidence(List<Word> words) {
    return words.stream().mapToDouble(word -> word.confidence * word.text.length()).sum()
        / Math.max(1, words.stream().mapToInt(word -> word.text.length()).sum());
  }

  Word shifted(int columns) {
    return new Word(text, left + columns, right + columns, confidence);
  }
}
