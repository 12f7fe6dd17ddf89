package dev.deskhand.windows.internal;

import dev.deskhand.DeadlineException;
import dev.deskhand.DeskhandException;
import dev.deskhand.NotFoundException;
import dev.deskhand.Role;
import dev.deskhand.UnavailableException;
import dev.deskhand.spi.Deadline;
import dev.deskhand.spi.Node;
import dev.deskhand.spi.ReadLimits;
import dev.deskhand.spi.RootInfo;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads trees on the workers, and owns their elements until they are released. */
final class Trees {
  private static final int RETRY_MILLIS = 20;
  private static final int ATTEMPTS_WHILE_CHANGING = 3;

  private final Workers workers;
  private final Automation automation;
  private final Set<Lease> leases = ConcurrentHashMap.newKeySet();

  Trees(Workers workers, Automation automation) {
    this.workers = workers;
    this.automation = automation;
  }

  Node read(RootInfo root, ReadLimits limits, Deadline deadline) {
    return walk(root, limits, deadline, TreeWalk::whole);
  }

  Node readMore(RootInfo root, Node node, ReadLimits limits, Deadline deadline) {
    return walk(root, limits, deadline, walk -> walk.after(node));
  }

  private Node walk(
      RootInfo root, ReadLimits limits, Deadline deadline, Function<TreeWalk, Node> read) {
    return call(
        root,
        deadline,
        job ->
            leased(
                kept -> {
                  try (Lease scratch = new Lease()) {
                    return read.apply(
                        new TreeWalk(automation, Window.of(root), limits, job, kept, scratch));
                  }
                }),
        this::release);
  }

  Optional<Node> reread(RootInfo root, Node node, ReadLimits limits, Deadline deadline) {
    return call(
        root,
        deadline,
        job ->
            ComException.unless(
                () -> Optional.of(leased(kept -> again(node, limits, kept))),
                ComException.Kind.GONE),
        late -> late.ifPresent(this::release));
  }

  private Node again(Node old, ReadLimits limits, Lease kept) {
    Handle handle = Handle.of(old);
    try (UiaElement before = handle.borrow()) {
      UiaElement now = kept.keep(before.updated(automation.elementRequest()));
      Place place = handle.place();
      if (!place.row().isEmpty()) {
        place = place.inRow(kept.keep(automation.parentOf(now)));
      }
      Node node = Nodes.describe(now, place, "", limits.maxText());
      if (!node.key().equals(Nodes.describe(before, handle.place(), "", 0).key())) {
        throw new ComException("A recycled element", Win.UIA_E_ELEMENTNOTAVAILABLE);
      }
      return Node.builder()
          .from(Texts.complete(node, now, false, limits.maxText()))
          .key(old.key())
          .role(now.type() == before.type() ? old.role() : node.role())
          .bounds(
              node.bounds().or(() -> old.role() == Role.WINDOW ? old.bounds() : Optional.empty()))
          .handle(new Handle(now, place, kept))
          .build();
    }
  }

  String readText(RootInfo root, Node node, int maxLength, Deadline deadline) {
    return call(
        root,
        deadline,
        job -> {
          try (UiaElement element = Handle.of(node).borrow()) {
            return Texts.read(element, maxLength);
          }
        },
        late -> {});
  }

  private Node leased(Function<Lease, Node> read) {
    Lease lease = new Lease();
    leases.add(lease);
    try {
      return read.apply(lease);
    } catch (RuntimeException e) {
      free(lease);
      throw e;
    }
  }

  void release(Node tree) {
    Lease lease = Handle.of(tree).lease();
    workers.release(() -> free(lease));
  }

  void releaseAll() {
    leases.forEach(this::free);
  }

  private void free(Lease lease) {
    lease.close();
    leases.remove(lease);
  }

  private <T> T call(RootInfo root, Deadline deadline, Function<Job, T> read, Consumer<T> discard) {
    return workers.call(
        "reading " + RootList.describe(root), deadline, job -> retried(root, job, read), discard);
  }

  private static <T> T retried(RootInfo root, Job job, Function<Job, T> read) {
    int changes = 0;
    while (true) {
      Window window = Window.requireOpen(root);
      if (window.isHung()) {
        throw notAnswering(root, null);
      }
      try {
        return read.apply(job);
      } catch (ComException e) {
        Window.requireOpen(root);
        boolean changing =
            e.kind() == ComException.Kind.GONE || e.kind() == ComException.Kind.OTHER;
        if (e.kind() != ComException.Kind.BUSY
            && !(changing && ++changes < ATTEMPTS_WHILE_CHANGING)) {
          throw translate(root, e);
        }
        job.pause(RETRY_MILLIS);
      }
    }
  }

  private static DeskhandException translate(RootInfo root, ComException e) {
    String what = RootList.describe(root);
    return switch (e.kind()) {
      case TIMED_OUT -> notAnswering(root, e);
      case GONE -> new NotFoundException("What was being read of " + what + " has gone", e);
      case DENIED ->
          new UnavailableException(Processes.elevatedReason(root), new SecurityException(e));
      default -> new UnavailableException("Cannot read " + what + ": " + e.getMessage(), e);
    };
  }

  private static DeadlineException notAnswering(RootInfo root, @Nullable ComException cause) {
    return new DeadlineException(RootList.describe(root) + " is not responding", cause);
  }
}
