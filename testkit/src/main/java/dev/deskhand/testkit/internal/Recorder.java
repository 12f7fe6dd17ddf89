package dev.deskhand.testkit.internal;

import dev.deskhand.Call;
import dev.deskhand.CallListener;
import dev.deskhand.Risk;
import dev.deskhand.UiState;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Remembers the latest calls of a test, within a fixed amount of memory. */
final class Recorder implements CallListener {
  static final int MAX_STEPS = 500;

  /** About 64 MB, which is some forty screenshots of a window of 800 by 500. */
  static final long MAX_PIXELS = 16_000_000;

  /** The latest steps, how many came before them, and the last state that any of them saw. */
  record History(List<Step> steps, long dropped, Optional<UiState> lastState) {}

  private final List<Step> steps = new ArrayList<>();
  private long dropped;
  private long pixels;
  private Optional<UiState> lastState = Optional.empty();

  @Override
  public boolean wantsScreenshots(Optional<Risk> risk) {
    return true;
  }

  @Override
  public synchronized void onCall(Call call) {
    if (call.state().isPresent()) {
      lastState = call.state();
    }
    Step step = Step.of(call);
    steps.add(step);
    pixels += step.pixels();
    if (steps.size() > MAX_STEPS) {
      pixels -= steps.remove(0).pixels();
      dropped++;
    }
    // The newest step keeps its screenshots however large they are.
    for (int i = 0; pixels > MAX_PIXELS && i < steps.size() - 1; i++) {
      if (steps.get(i).pixels() > 0) {
        pixels -= steps.get(i).pixels();
        steps.set(i, steps.get(i).withoutScreenshots());
      }
    }
  }

  synchronized History history() {
    return new History(List.copyOf(steps), dropped, lastState);
  }
}
