package dev.deskhand.core.internal.act;

import dev.deskhand.Mode;
import dev.deskhand.core.internal.desk.Blocking;
import dev.deskhand.core.internal.desk.ListedRoot;
import dev.deskhand.core.internal.desk.Listing;
import dev.deskhand.core.internal.guard.Activation;
import dev.deskhand.core.internal.guard.Operation;
import dev.deskhand.core.internal.observe.Observation;
import dev.deskhand.core.internal.observe.Observer;
import dev.deskhand.core.internal.observe.Services;
import dev.deskhand.core.internal.observe.Sight;
import dev.deskhand.core.internal.observe.Wait;
import dev.deskhand.core.internal.tree.Tree;
import dev.deskhand.spi.Command;
import dev.deskhand.spi.Deadline;
import dev.deskhand.spi.Node;
import dev.deskhand.spi.Verb;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** The app as one batch finds it, and the checks that come right before each command. */
final class Scene {
  /** How long the app gets to show an effect that it has been asked for. */
  static final Duration PATIENCE = Duration.ofSeconds(2);

  final Services services;
  final Operation operation;
  final Observation origin;
  final Courier courier;
  private final Consent consent;
  private Listing listing;
  private int step;
  private boolean headless;

  Scene(
      Services services,
      Operation operation,
      Observation origin,
      Consent consent,
      Pictures pictures) {
    this.services = services;
    this.operation = operation;
    this.origin = origin;
    this.consent = consent;
    this.listing = new Listing(List.of());
    this.courier =
        new Courier(operation, origin.root().backend(), () -> pictures.takeBefore(listing));
  }

  void begin(int step, boolean headless) {
    this.step = step;
    this.headless = headless;
    relist();
  }

  Listing listing() {
    return listing;
  }

  Listing relist() {
    listing = services.desk().list(origin.root().ref().link(), operation.deadline());
    return listing;
  }

  /** Returns the state's own root as it was last listed. */
  ListedRoot home() {
    return current(origin.root());
  }

  ListedRoot current(ListedRoot root) {
    ListedRoot now =
        listing.current(root).orElseThrow(() -> origin.stale(root.ref() + " has closed"));
    services.guard().apps().require(now, listing);
    return now;
  }

  /** Returns the showing roots of the app, frontmost first. */
  List<ListedRoot> rootsOfApp() {
    return listing.ofApp(origin.root()).stream().filter(ListedRoot::isShowing).toList();
  }

  void requireUnblocked(ListedRoot root) {
    listing
        .blocker(root)
        .ifPresent(
            dialog -> {
              throw StepFailure.didnt(root.ref() + " is behind " + dialog + ". Answer that first.");
            });
  }

  /** Reads a root's tree afresh. The result lasts until the batch ends. */
  Optional<Tree> read(ListedRoot root) {
    Optional<Observation> read =
        services
            .observer()
            .read(operation, root, listing, Sight.of(Mode.SEMANTIC), operation.deadline());
    read.ifPresent(observation -> observation.pin(operation));
    return read.map(Observation::tree);
  }

  Optional<Node> reread(Target target) {
    return Observer.reread(operation, target.root(), target.node());
  }

  /** Waits a short while for something that the app should do at once. */
  <T> Optional<T> await(Duration patience, Supplier<Optional<T>> look) {
    Wait wait = new Wait(services.changes(), operation, patience).watching(origin.root());
    Optional<T> found = wait.until(look);
    wait.failure()
        .ifPresent(
            failure -> {
              throw failure;
            });
    return found;
  }

  boolean isHeadless() {
    return headless;
  }

  /** Takes the mouse and keyboard, and brings a root to the front. Returns it as it then is. */
  ListedRoot activate(ListedRoot root) {
    if (headless) {
      throw Validator.notHeadless("This step");
    }
    courier.takeInput();
    relist();
    ListedRoot now = current(root);
    // A popup has the input for as long as it is open, and focusing anything would close it.
    if (now.isPopup() || now.isFocused()) {
      return now;
    }
    if (!courier.prepare(now, Command.builder(Verb.FOCUS_ROOT).build())) {
      throw courier.unsupported();
    }
    relist();
    return current(root);
  }

  /**
   * Has an activation confirmed, if the policy asks for that. Approval takes time, so the judgement
   * is then made {@code again} and has to come out the same. Returns whether it asked.
   */
  boolean confirm(Optional<Activation> found, Supplier<Optional<Activation>> again) {
    if (found.isEmpty()) {
      return false;
    }
    boolean renamed = consent.wasRenamed(step, found.get());
    boolean asked = !renamed && consent.use(step, found.get());
    if (renamed || (asked && !again.get().equals(found))) {
      throw origin.stale("what this step would activate changed while approval was pending");
    }
    return asked;
  }

  /** Sends a command that may activate something. Returns false if it is unsupported. */
  boolean offer(ListedRoot root, Command command) {
    boolean sent = courier.offer(root, command);
    if (sent) {
      consent.spend();
    }
    return sent;
  }

  void send(ListedRoot root, Command command) {
    if (!offer(root, command)) {
      throw courier.unsupported();
    }
  }

  /** Waits until the app has had time to react, and then until its signals pause. */
  void settle() {
    Blocking.pause(courier.reactedBy().atMost(operation.deadline().remaining()));
    Deadline limit = operation.deadline().atMost(Duration.ofMillis(150));
    String scope = origin.root().info().scope();
    boolean busy = true;
    while (busy && !limit.expired()) {
      busy =
          services
              .changes()
              .await(scope, services.changes().count(scope), limit.atMost(Duration.ofMillis(10)));
    }
  }
}
