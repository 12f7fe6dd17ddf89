package dev.deskhand.macos.internal;

import dev.deskhand.spi.RootInfo;
import org.jspecify.annotations.Nullable;

/** How to reach a root. One that only the window server knows has no element. */
record RootHandle(App app, Registry.@Nullable Entry entry) {
  static RootHandle of(RootInfo root) {
    return (RootHandle) root.handle().orElseThrow();
  }
}
