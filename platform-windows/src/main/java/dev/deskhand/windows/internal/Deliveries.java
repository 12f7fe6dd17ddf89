package dev.deskhand.windows.internal;

import dev.deskhand.DeskhandException;
import dev.deskhand.spi.Command;
import dev.deskhand.spi.Deadline;
import dev.deskhand.spi.Receipt;
import dev.deskhand.spi.RootInfo;
import dev.deskhand.spi.Verb;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/**
 * Checks that a root can take a command, hands it over on a worker, and waits no longer than it
 * may.
 */
final class Deliveries {
  /** How long a busy app is given to take a message before it counts as hung. */
  static final Duration PATIENCE = Duration.ofSeconds(5);

  private static final Duration WATCH_INTERVAL = Duration.ofMillis(50);

  private final Workers workers;
  private final Automation automation;
  private final Highlights highlights;
  private final Input input = new Input();
  private final Keyboard keyboard = new Keyboard(input);
  private final Mouse mouse;

  Deliveries(Workers workers, Automation automation, Highlights highlights) {
    this.workers = workers;
    this.automation = automation;
    this.highlights = highlights;
    mouse = new Mouse(input, new HitTest(automation));
  }

  Receipt deliver(RootInfo root, Command command, Deadline deadline) {
    Job job = new Job();
    Set<Window> before = ConcurrentHashMap.newKeySet();
    try {
      CompletableFuture<Receipt> receipt = workers.start(() -> attempt(root, command, job, before));
      while (!deadline.expired()) {
        Optional<Receipt> done = Workers.await(receipt, deadline.atMost(WATCH_INTERVAL));
        if (done.isPresent()) {
          return done.get();
        }
        if (job.hasBegunSending() && hasOpenedSomething(root, before, deadline)) {
          return Receipt.sent();
        }
      }
      job.abandon();
      return job.stopped("time ran out while " + root.app() + " was given " + command);
    } catch (DeskhandException | ComException e) {
      job.abandon();
      return job.stopped(String.valueOf(e.getMessage()));
    }
  }

  /**
   * A handler that runs a modal dialog or a menu returns only when that closes, and holds the call
   * until then. The dialog or menu itself is the sign that the call arrived.
   */
  private boolean hasOpenedSomething(RootInfo root, Set<Window> before, Deadline deadline) {
    return !before.isEmpty()
        && workers.call(
            "looking for a dialog",
            deadline,
            () ->
                windowsOf(Window.of(root)).stream()
                    .filter(window -> !before.contains(window))
                    .anyMatch(
                        window ->
                            Families.isPopup(Families.kind(window))
                                || !Families.host(Window.of(root)).isEnabled()
                                || !Window.of(root).isVisible()));
  }

  private static List<Window> windowsOf(Window root) {
    long pid = root.pid();
    return Window.all().stream()
        .filter(w -> w.isVisible() && w.pid() == pid && RootList.isRoot(w))
        .toList();
  }

  private Receipt attempt(RootInfo root, Command command, Job job, Set<Window> before) {
    if (command.verb() == Verb.HIGHLIGHT) {
      return highlights.show(command.area().orElseThrow(), command.duration(), job);
    }
    Window window = Window.of(root);
    Optional<String> obstacle = obstacle(root, window);
    if (obstacle.isPresent()) {
      return Receipt.notSent(obstacle.get());
    }
    return switch (command.verb()) {
      case CLICK, MOVE_MOUSE, DRAG, WHEEL -> withInput(() -> mouse.deliver(window, command, job));
      case KEYS -> withInput(() -> keyboard.type(window, command.keystrokes(), job));
      case FOCUS_ROOT -> withInput(() -> WindowCommands.focus(window, input, job));
      case CLOSE_ROOT -> WindowCommands.close(window, root.kind(), job);
      case NAVIGATE, EVALUATE -> Receipt.unsupported("only a browser page takes " + command);
      case SCROLL -> Patterns.deliver(automation, command, job);
      default -> {
        before.addAll(windowsOf(window));
        yield Patterns.deliver(automation, command, job);
      }
    };
  }

  private static Optional<String> obstacle(RootInfo root, Window window) {
    if (Window.ifOpen(root).isEmpty()) {
      return Optional.of(RootList.describe(root) + " has closed");
    }
    if (Processes.isShielded(root.pid())) {
      return Optional.of(Processes.elevatedReason(root));
    }
    // What is sent to a hung app would take effect whenever it wakes.
    if (window.isHung() || !window.answers(PATIENCE)) {
      return Optional.of(root.app() + " is not responding");
    }
    return window.isEnabled()
        ? Optional.empty()
        : Optional.of(RootList.describe(root) + " is disabled, as it is behind a modal dialog");
  }

  private Receipt withInput(Supplier<Receipt> delivery) {
    if (!InputDesktop.isOurs()) {
      return Receipt.notSent(InputDesktop.LOCKED + ". " + InputDesktop.REMEDY);
    }
    try {
      return delivery.get();
    } finally {
      input.releaseAll();
    }
  }

  void releaseInput() {
    input.releaseAll();
  }
}
