package dev.deskhand.core.internal.act;

import dev.deskhand.Range;
import dev.deskhand.spi.Key;
import dev.deskhand.spi.Keystroke;
import dev.deskhand.spi.Node;
import java.util.Collections;
import java.util.Optional;
import java.util.Set;

/** Moves a slider that accessibility cannot set, with the arrow keys. */
record SliderKeys(Scene scene, Keyboard keyboard, Target slider) {
  private static final int MAX_PRESSES = 1_000;

  /** Learns the size and direction of a step from one press, since few sliders tell either. */
  void moveTo(double wanted) {
    Range start = slider.node().range().orElseThrow();
    if (start.value() == wanted) {
      return;
    }
    keyboard.focus(slider);
    boolean right = wanted > start.value();
    press(right, 1);
    double now =
        scene
            .await(Scene.PATIENCE, () -> value().filter(value -> value != start.value()))
            .orElseThrow(() -> StepFailure.didnt(slider + " does not move with the arrow keys."));
    long presses = Math.round((wanted - now) / (now - start.value()));
    if (Math.abs(presses) > MAX_PRESSES) {
      throw StepFailure.didnt(
          slider + " moves only by keys, and is over " + MAX_PRESSES + " presses away. Drag it.");
    }
    press(presses > 0 ? right : !right, (int) Math.abs(presses));
  }

  private Optional<Double> value() {
    return scene.reread(slider).flatMap(Node::range).map(Range::value);
  }

  private void press(boolean right, int times) {
    keyboard.type(
        scene.activate(slider.root()),
        Collections.nCopies(times, Keystroke.chord(Set.of(), right ? Key.RIGHT : Key.LEFT)));
  }
}
