package dev.deskhand;

/** How to observe. */
public enum Mode {
  /** The accessibility tree alone. Never captures or recognises. */
  SEMANTIC,
  /** The tree, the image, and whatever text OCR finds in it that the tree lacks. */
  VISUAL,
  /** The tree, plus OCR in the areas that it leaves unexplained. The default. */
  FUSED
}
