package dev.deskhand.e2e.ocr;

import dev.deskhand.Desktop;
import dev.deskhand.Mode;
import dev.deskhand.Roots;
import dev.deskhand.Session;
import dev.deskhand.UiState;
import dev.deskhand.UnavailableException;

/** Prints what FUSED and VISUAL make of a window. It is run without the OCR module. */
final class BothModes {
  private BothModes() {}

  public static void main(String[] args) {
    try (Session session = Desktop.open()) {
      Roots roots = session.roots().title(args[0]);
      UiState fused = roots.observe();
      System.out.println(fused.outline() + "\nFUSED: " + fused.capture().notes());
      roots.observe(Mode.VISUAL);
    } catch (UnavailableException e) {
      System.out.println("VISUAL: " + e.getMessage());
    }
  }
}
