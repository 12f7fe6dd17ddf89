package dev.deskhand.macos.internal;

import dev.deskhand.DeadlineException;
import dev.deskhand.DeskhandException;
import dev.deskhand.NotFoundException;
import dev.deskhand.Screenshot;
import dev.deskhand.spi.Backend;
import dev.deskhand.spi.Command;
import dev.deskhand.spi.Deadline;
import dev.deskhand.spi.Host;
import dev.deskhand.spi.Key;
import dev.deskhand.spi.Node;
import dev.deskhand.spi.ReadLimits;
import dev.deskhand.spi.Receipt;
import dev.deskhand.spi.RootInfo;
import dev.deskhand.spi.Verb;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/** The back end for macOS. It hands each call to a worker, and translates what goes wrong. */
final class MacBackend implements Backend {
  private final Workers workers = new Workers();
  private final Registry registry = new Registry();
  private final Highlights highlights = new Highlights();
  private final Observers observers;
  private final RootLister lister;
  private final TreeReader reader;

  MacBackend(Host host) {
    observers = new Observers(host);
    lister = new RootLister(workers, registry, observers);
    reader = new TreeReader(registry, observers);
  }

  @Override
  public List<RootInfo> roots(Deadline deadline) {
    return workers.run(deadline, lister::list);
  }

  @Override
  public Node read(RootInfo root, ReadLimits limits, Deadline deadline) {
    return ask(root, deadline, call -> reader.read(call, root, limits), this::release);
  }

  @Override
  public Optional<Node> reread(RootInfo root, Node node, ReadLimits limits, Deadline deadline) {
    return ask(
        root,
        deadline,
        call -> reader.reread(call, root, node, limits),
        late -> late.ifPresent(this::release));
  }

  @Override
  public Node readMore(RootInfo root, Node node, ReadLimits limits, Deadline deadline) {
    return ask(root, deadline, call -> reader.readMore(call, root, node, limits), this::release);
  }

  @Override
  public String readText(RootInfo root, Node node, int maxLength, Deadline deadline) {
    return ask(root, deadline, call -> reader.readText(call, node, maxLength), late -> {});
  }

  @Override
  public Screenshot capture(RootInfo root, Deadline deadline) {
    return ask(root, deadline, call -> ScreenCapture.of(call, root, registry), late -> {});
  }

  @Override
  public Receipt deliver(RootInfo root, Command command, Deadline deadline) {
    if (deadline.expired() || Thread.currentThread().isInterrupted()) {
      return Receipt.notSent("time ran out, or the caller was interrupted");
    }
    try {
      return workers.run(deadline, call -> send(call, root, command));
    } catch (AxError.Gone e) {
      // Only reads throw these two, and what reads after sending catches them itself.
      return Receipt.notSent("the element or its window is gone");
    } catch (AxError.NoAnswer e) {
      return Receipt.notSent(root.app() + " does not answer");
    } catch (DeskhandException e) {
      return Receipt.uncertain(String.valueOf(e.getMessage()));
    }
  }

  @Override
  public void release(Node tree) {
    TreeReader.release(tree);
  }

  @Override
  public Optional<String> inputDevice() {
    return Optional.of("macOS");
  }

  @Override
  public Key shortcutModifier() {
    return Key.META;
  }

  @Override
  public void cleanUp(Deadline deadline) {
    highlights.removeAll();
  }

  @Override
  public Optional<String> explainEmptyTree(RootInfo root) {
    return Optional.of(
        root.app()
            + " tells macOS little about this window. If it is built on Chromium, observe again in"
            + " a moment or start it with --force-renderer-accessibility; otherwise use OCR.");
  }

  @Override
  public void close() {
    highlights.removeAll();
    workers.close();
    observers.close();
    registry.close();
  }

  private Receipt send(Call call, RootInfo root, Command command) {
    // Without the grant macOS drops posted events and says nothing.
    if (!Grant.ACCESSIBILITY.isGiven()) {
      return Messages.receipt(AxError.API_DISABLED, command.verb().name());
    }
    Optional<RootInfo> blocker = RootHandle.of(root).app().blocker(root);
    if (blocker.isPresent() && command.verb() != Verb.HIGHLIGHT) {
      return Receipt.notSent("it is behind the modal dialog \"" + blocker.get().title() + "\"");
    }
    Window window = new Window(call, root, registry);
    Optional<AxElement> target =
        command
            .target()
            .flatMap(NodeHandle::of)
            .map(handle -> registry.borrow(call, handle.entry()));
    return switch (command.verb()) {
      case CLICK, MOVE_MOUSE, DRAG, WHEEL -> new Mouse(call).deliver(window, command, target);
      case KEYS -> new Keyboard(call).type(window, command.keystrokes());
      case FOCUS_ROOT -> window.focus();
      case CLOSE_ROOT -> window.close();
      case HIGHLIGHT ->
          highlights.show(
              WindowServer.displays(call).toPoints(command.area().orElseThrow()),
              command.duration());
      default ->
          target
              .map(element -> Actions.deliver(Control.locate(element, 0), command))
              .orElse(Receipt.unsupported(command.verb() + " needs an accessibility element"));
    };
  }

  private <T> T ask(RootInfo root, Deadline deadline, Function<Call, T> work, Consumer<T> discard) {
    try {
      return workers.run(deadline, work, discard);
    } catch (AxError.Gone e) {
      throw new NotFoundException("The window or element of " + root.app() + " has closed", e);
    } catch (AxError.NoAnswer e) {
      if (!RootHandle.of(root).app().isAlive()) {
        throw new NotFoundException(root.app() + " has ended", e);
      }
      throw new DeadlineException(
          root.app() + " (process " + root.pid() + ") does not answer. It is busy or hung.", e);
    }
  }
}
