package dev.deskhand.linux.internal.atspi;

import dev.deskhand.linux.internal.dbus.Call;
import dev.deskhand.linux.internal.dbus.Message;
import java.util.function.Consumer;

/** Some calls among many in flight, and what to do once they are all answered. */
final class Batch {
  private final Talk talk;
  private int owed;
  private Runnable next = () -> {};

  Batch(Talk talk) {
    this.talk = talk;
  }

  /** Adds a call. A handler may add more. */
  Batch send(Call call, Consumer<Message> handler) {
    owed++;
    talk.send(
        call,
        reply -> {
          handler.accept(reply);
          if (--owed == 0) {
            next.run();
          }
        });
    return this;
  }

  void then(Runnable step) {
    next = step;
    if (owed == 0) {
      step.run();
    }
  }
}
