package dev.deskhand.core.internal.session;

import static dev.deskhand.core.internal.session.Widget.button;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.util.concurrent.Futures;
import dev.deskhand.ActResult;
import dev.deskhand.Action;
import dev.deskhand.Delivery;
import dev.deskhand.Outcome;
import dev.deskhand.StaleStateException;
import dev.deskhand.UiState;
import dev.deskhand.spi.Receipt;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StalenessTest extends OnFakeDesktop {
  @Test
  void aRenamedOrRemovedTargetIsStaleAndAMovedOneIsFollowed() {
    Widget renamed = button("Archive");
    Widget removed = button("Undo");
    Widget moved = button("Next");
    UiState ui = show(renamed, removed, moved);
    renamed.name = "Delete";
    desktop.windows.get(0).content().children.remove(removed);
    moved.at(200, 200, 20, 20);
    assertThatThrownBy(() -> ui.search("Archive").act())
        .isInstanceOf(StaleStateException.class)
        .hasMessageContaining("is now button \"Delete\"");
    assertThatThrownBy(() -> ui.search("Undo").act())
        .isInstanceOf(StaleStateException.class)
        .hasMessageContaining("is gone");
    ui.search("Next").act(Action.click());
    assertThat(desktop.log).containsExactly("clicked 210,210", "pressed Next");
  }

  @Test
  void ofRacingActionsFromOneStateOneWins() throws Exception {
    UiState ui = show(button("Go"));
    CyclicBarrier start = new CyclicBarrier(8);
    ExecutorService threads = Executors.newFixedThreadPool(8);
    List<Future<Boolean>> wins =
        threads.invokeAll(
            Collections.nCopies(
                8,
                () -> {
                  start.await();
                  try {
                    return ui.search("Go").act().delivery() == Delivery.SENT;
                  } catch (StaleStateException e) {
                    return false;
                  }
                }));
    threads.shutdown();
    assertThat(wins).filteredOn(Futures::getUnchecked).hasSize(1);
    assertThat(desktop.log).containsExactly("pressed Go");
  }

  /** Whatever the back end answers: no false WORKED, no unreported delivery, no stale action. */
  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, 4})
  void invariantsHoldForRandomActionsAndFaults(long seed) {
    Random random = new Random(seed);
    List<Widget> fields = List.of(Widget.edit("Field"), Widget.edit("Field"));
    List<List<UiState>> states = new ArrayList<>();
    for (int app = 0; app < 2; app++) {
      desktop.open("app" + app, app + 1, "Main", false, fields.get(app), button("Go"));
      states.add(new ArrayList<>(List.of(session.roots().app("app" + app).observe())));
    }
    AtomicInteger arrived = new AtomicInteger();
    desktop.fault =
        command ->
            switch (random.nextInt(6)) {
              case 0 -> Optional.of(Receipt.notSent("busy"));
              case 1 -> Optional.of(Receipt.uncertain("lost " + arrived.incrementAndGet()));
              default -> {
                arrived.incrementAndGet();
                yield Optional.empty();
              }
            };
    int[] firstCurrent = new int[2];
    for (int round = 0; round < 40; round++) {
      int app = random.nextInt(2);
      List<UiState> own = states.get(app);
      int index = Math.max(0, own.size() - 1 - random.nextInt(3));
      boolean press = random.nextBoolean();
      String text = "text " + round;
      Supplier<ActResult> act =
          () ->
              press
                  ? own.get(index).search("Go").act()
                  : own.get(index).search("Field").act(Action.setText(text));
      int before = arrived.get();
      if (index < firstCurrent[app]) {
        assertThatThrownBy(act::get).isInstanceOf(StaleStateException.class);
        assertThat(arrived).hasValue(before);
        continue;
      }
      ActResult result = act.get();
      assertThat(arrived.get() - before).isEqualTo(result.delivery() == Delivery.NOT_SENT ? 0 : 1);
      assertThat(result.outcome() == Outcome.WORKED).isEqualTo(text.equals(fields.get(app).value));
      if (result.delivery() != Delivery.NOT_SENT) {
        firstCurrent[app] = own.size();
      }
      own.add(result.successor().orElseThrow());
    }
  }
}
