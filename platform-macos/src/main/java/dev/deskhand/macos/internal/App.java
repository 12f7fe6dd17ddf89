package dev.deskhand.macos.internal;

import dev.deskhand.RootKind;
import dev.deskhand.spi.RootInfo;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A running app, and what the last listing found out about it. */
final class App {
  private final ProcessHandle process;
  private final String name;
  private final Optional<String> executable;
  private final Optional<String> bundleId;
  private final AtomicBoolean prepared = new AtomicBoolean();
  private Listing last = new Listing(List.of(), Map.of(), () -> {});
  private boolean responding = true;
  private @Nullable CompletableFuture<List<RootInfo>> query;

  /**
   * The roots of an app.
   *
   * @param isSheet for each child of a root, since an element's role never changes
   * @param release lets go of the elements
   */
  record Listing(List<RootInfo> roots, Map<Registry.Entry, Boolean> isSheet, Runnable release) {}

  App(Call call, ProcessHandle process, String name) {
    Optional<String> path = process.info().command();
    this.process = process;
    this.executable = path.map(command -> command.substring(command.lastIndexOf('/') + 1));
    this.name = name.isEmpty() ? executable.orElse("process " + process.pid()) : name;
    this.bundleId = path.flatMap(command -> bundleId(call, command));
  }

  long pid() {
    return process.pid();
  }

  String name() {
    return name;
  }

  /** Not fooled by a new process with the same id. */
  boolean isAlive() {
    return process.isAlive();
  }

  /** Set while the app's notifications and Electron's tree are, or are being, switched on. */
  AtomicBoolean prepared() {
    return prepared;
  }

  RootInfo.Builder newRoot(Registry.@Nullable Entry entry) {
    return RootInfo.builder()
        .app(name)
        .pid(pid())
        .executable(executable)
        .bundleId(bundleId)
        .handle(new RootHandle(this, entry));
  }

  synchronized Listing last() {
    return last;
  }

  synchronized void answered(Listing listing) {
    last.release().run();
    last = listing;
    responding = true;
  }

  synchronized void didNotAnswer() {
    responding = false;
  }

  synchronized boolean isResponding() {
    return responding;
  }

  /** Starts a query, unless the app hangs and one is still waiting for it. */
  synchronized CompletableFuture<List<RootInfo>> query(
      Supplier<CompletableFuture<List<RootInfo>>> start) {
    if (responding || query == null || query.isDone()) {
      query = start.get();
    }
    return query;
  }

  /** Returns the sheet or modal dialog that keeps input from a root. */
  Optional<RootInfo> blocker(RootInfo root) {
    List<RootInfo> roots = last().roots();
    Optional<String> key = Optional.of(root.key());
    return roots.stream()
        .filter(other -> other.modal() && other.showing() && !other.key().equals(root.key()))
        .filter(
            other ->
                other.owner().equals(key)
                    || (other.kind() == RootKind.DIALOG && root.kind() == RootKind.WINDOW))
        .findFirst();
  }

  private static Optional<String> bundleId(Call call, String command) {
    int end = command.lastIndexOf("/Contents/MacOS/");
    if (end < 0) {
      return Optional.empty();
    }
    byte[] folder = command.substring(0, end).getBytes(StandardCharsets.UTF_8);
    long url =
        call.own(
            CoreFoundation.CFURLCreateFromFileSystemRepresentation(
                CoreFoundation.DEFAULT_ALLOCATOR, folder, folder.length, (byte) 1));
    long info = url == 0 ? 0 : call.own(CoreFoundation.CFBundleCopyInfoDictionaryInDirectory(url));
    return info != 0
            && Values.entry(call, info, call.string("CFBundleIdentifier")) instanceof String id
        ? Optional.of(id)
        : Optional.empty();
  }
}
