package dev.deskhand.samples.canvas;

import dev.deskhand.ActResult;
import dev.deskhand.Action;
import dev.deskhand.Condition;
import dev.deskhand.Desktop;
import dev.deskhand.Roots;
import dev.deskhand.Session;
import java.nio.file.Path;

/**
 * Presses a button that is only drawn, and sees its drawn reply. The code is the same as for any
 * other button: the default mode, FUSED, reads by OCR what the accessibility tree does not tell.
 */
public final class PressDrawnButton {
  private PressDrawnButton() {}

  /** Runs on a desktop of its own, and prints the result. */
  public static void main(String[] args) {
    try (Session session = Desktop.configure().privateDesktop().open()) {
      System.out.println(launchTheRocket(session));
    }
  }

  static ActResult launchTheRocket(Session session) {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    Roots app =
        session.launch(
            java, "-cp", System.getProperty("java.class.path"), DrawnApp.class.getName());

    return app.locate("Launch").act(Action.press().expect(Condition.appears("Rocket is away")));
  }
}
