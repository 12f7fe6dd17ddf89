package dev.deskhand.e2e.windows;

import dev.deskhand.LaunchedProcess;
import dev.deskhand.Role;
import dev.deskhand.Roots;
import dev.deskhand.spi.Backend;
import dev.deskhand.spi.BackendProvider;
import dev.deskhand.spi.Deadline;
import dev.deskhand.spi.Host;
import dev.deskhand.spi.Node;
import dev.deskhand.spi.RootInfo;
import dev.deskhand.spi.SessionOptions;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** The back end without the engine, for what the engine would check first or does not expose. */
final class Seam implements Host, AutoCloseable {
  final Set<String> changedScopes = ConcurrentHashMap.newKeySet();
  final Backend backend = provider().open(SessionOptions.builder().build(), this, soon());

  static BackendProvider provider() {
    return ServiceLoader.load(BackendProvider.class).stream()
        .map(ServiceLoader.Provider::get)
        .filter(BackendProvider::isForThisSystem)
        .findFirst()
        .orElseThrow();
  }

  static Deadline soon() {
    return Deadline.after(Duration.ofSeconds(30));
  }

  RootInfo root(Roots roots) {
    long handle = roots.list().get(0).nativeHandle();
    return backend.roots(soon()).stream()
        .filter(root -> root.nativeHandle() == handle)
        .findFirst()
        .orElseThrow();
  }

  static Node child(Node parent, Role role, String name) {
    return parent.children().stream()
        .filter(node -> node.role() == role && node.name().equals(name))
        .findFirst()
        .orElseThrow();
  }

  @Override
  public void changed(String scope) {
    changedScopes.add(scope);
  }

  @Override
  public void changed() {
    changedScopes.add("any");
  }

  @Override
  public Map<String, String> environment() {
    return System.getenv();
  }

  @Override
  public LaunchedProcess launch(List<String> command) {
    throw new AssertionError("The Windows back end launches nothing");
  }

  @Override
  public void close() {
    backend.close();
  }
}
