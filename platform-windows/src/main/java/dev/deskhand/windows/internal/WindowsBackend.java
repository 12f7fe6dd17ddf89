package dev.deskhand.windows.internal;

import dev.deskhand.Screenshot;
import dev.deskhand.spi.Backend;
import dev.deskhand.spi.Command;
import dev.deskhand.spi.Deadline;
import dev.deskhand.spi.Host;
import dev.deskhand.spi.Node;
import dev.deskhand.spi.ReadLimits;
import dev.deskhand.spi.Receipt;
import dev.deskhand.spi.RootInfo;
import dev.deskhand.spi.SessionOptions;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;

/** The desktop of the Windows session that this process runs in. */
final class WindowsBackend implements Backend {
  private static final Duration CLOSE_PATIENCE = Duration.ofSeconds(2);

  private final Workers workers;
  private final Automation automation;
  private final MessageThread messages = new MessageThread();
  private final Highlights highlights = new Highlights(messages);
  private final ChangeEvents events;
  private final RootList roots;
  private final Trees trees;
  private final Deliveries deliveries;
  private final AtomicBoolean closed = new AtomicBoolean();

  private WindowsBackend(Workers workers, Automation automation, Host host) {
    this.workers = workers;
    this.automation = automation;
    events = new ChangeEvents(messages, host);
    roots = new RootList(workers);
    trees = new Trees(workers, automation);
    deliveries = new Deliveries(workers, automation, highlights);
  }

  static Backend open(SessionOptions options, Host host, Deadline deadline) {
    Workers workers = new Workers();
    try {
      Automation automation =
          workers.call(
              "starting UI Automation",
              deadline,
              job -> Automation.open(options.callTimeout()),
              Automation::close);
      return new WindowsBackend(workers, automation, host);
    } catch (RuntimeException e) {
      workers.close(() -> {}, Deadline.after(Duration.ZERO));
      throw e;
    }
  }

  @Override
  public List<RootInfo> roots(Deadline deadline) {
    return workers.call("listing windows", deadline, () -> roots.list(deadline));
  }

  @Override
  public Node read(RootInfo root, ReadLimits limits, Deadline deadline) {
    return trees.read(root, limits, deadline);
  }

  @Override
  public Optional<Node> reread(RootInfo root, Node node, ReadLimits limits, Deadline deadline) {
    return trees.reread(root, node, limits, deadline);
  }

  @Override
  public Node readMore(RootInfo root, Node node, ReadLimits limits, Deadline deadline) {
    return trees.readMore(root, node, limits, deadline);
  }

  @Override
  public String readText(RootInfo root, Node node, int maxLength, Deadline deadline) {
    return trees.readText(root, node, maxLength, deadline);
  }

  @Override
  public Screenshot capture(RootInfo root, Deadline deadline) {
    return workers.call(
        "capturing " + RootList.describe(root), deadline, () -> Pixels.capture(root));
  }

  @Override
  public Receipt deliver(RootInfo root, Command command, Deadline deadline) {
    return deliveries.deliver(root, command, deadline);
  }

  @Override
  public void release(Node tree) {
    trees.release(tree);
  }

  @Override
  public Optional<String> inputDevice() {
    return Optional.of("the Windows desktop");
  }

  @Override
  public void cleanUp(Deadline deadline) {
    if (!closed.get()) {
      deliveries.releaseInput();
      Optional<Integer> unused = Workers.await(highlights.clear(), deadline);
    }
  }

  @Override
  public Optional<String> explainEmptyTree(RootInfo root) {
    if (Processes.isShielded(root.pid())) {
      return Optional.of(Processes.elevatedReason(root));
    }
    return Window.of(root).className().startsWith("SunAwt")
        ? Optional.of("UI Automation does not see inside Swing and AWT windows. Use OCR.")
        : Optional.empty();
  }

  @Override
  public void close() {
    if (closed.getAndSet(true)) {
      return;
    }
    deliveries.releaseInput();
    CompletableFuture<?> unused =
        CompletableFuture.allOf(highlights.clear(), events.stop())
            .whenComplete((done, failure) -> messages.quit());
    workers.close(
        () -> {
          trees.releaseAll();
          automation.close();
        },
        Deadline.after(CLOSE_PATIENCE));
  }
}
