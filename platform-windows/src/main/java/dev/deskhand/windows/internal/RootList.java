package dev.deskhand.windows.internal;

import dev.deskhand.RootKind;
import dev.deskhand.spi.Deadline;
import dev.deskhand.spi.RootInfo;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Lists roots from Win32 alone, which is quick and works whatever state an app is in. */
final class RootList {
  /** Tool tips, shadows, and the stand-in that Windows draws for a hung window. */
  private static final Set<String> NOT_ROOTS = Set.of("tooltips_class32", "SysShadow", "Ghost");

  private static final Set<String> SHELL =
      Set.of("Shell_TrayWnd", "Shell_SecondaryTrayWnd", "Progman", "WorkerW");

  private final Pulse pulse;

  RootList(Workers workers) {
    pulse = new Pulse(workers);
  }

  static boolean isShell(String className) {
    return SHELL.contains(className);
  }

  static String describe(RootInfo root) {
    return "the " + root.kind().name().toLowerCase(Locale.ROOT) + " of " + root.app();
  }

  List<RootInfo> list(Deadline deadline) {
    List<Window> windows = Window.all().stream().filter(RootList::isRoot).toList();
    Set<Integer> silent = pulse.silentThreads(windows, deadline);
    Map<Long, Optional<String>> executables = new HashMap<>();
    List<RootInfo> roots = new ArrayList<>();
    for (Window window : windows) {
      long pid = appProcess(window);
      Optional<String> executable = executables.computeIfAbsent(pid, Processes::executable);
      RootKind kind = Families.kind(window);
      Optional<Window> owner = Families.owner(window, kind);
      RootInfo root =
          RootInfo.builder()
              .key(window.key())
              .nativeHandle(window.handle())
              .kind(kind)
              .pid(pid)
              .executable(executable)
              .app(executable.map(name -> name.replaceFirst("(?i)\\.exe$", "")).orElse("unknown"))
              .title(window.title())
              .bounds(window.bounds())
              .owner(owner.map(Window::key))
              .modal(kind == RootKind.DIALOG && owner.filter(w -> !w.isEnabled()).isPresent())
              .focused(Families.hasFocus(window))
              .showing(!window.isMinimized())
              .responding(!silent.contains(window.thread()))
              .build();
      // What closed meanwhile has given blanks.
      if (window.isVisible()) {
        roots.add(root);
      }
    }
    return frontmostFirst(roots);
  }

  /** The task bar and other windows that stay on top are not what the user is working in. */
  private static List<RootInfo> frontmostFirst(List<RootInfo> byZOrder) {
    Set<Long> active =
        byZOrder.stream().filter(RootInfo::focused).map(RootInfo::pid).collect(Collectors.toSet());
    Map<RootInfo, Integer> ranks = new HashMap<>();
    for (RootInfo root : byZOrder) {
      Window window = Window.of(root);
      boolean aside =
          isShell(window.className())
              || (window.hasExtendedStyle(Win.WS_EX_TOPMOST) && !active.contains(root.pid()));
      ranks.put(root, aside && !root.focused() && root.owner().isEmpty() ? 1 : 0);
    }
    return byZOrder.stream().sorted(Comparator.comparing(ranks::get)).toList();
  }

  static boolean isRoot(Window window) {
    return window.isVisible()
        && !window.isCloaked()
        && !window.isClickThrough()
        && !window.outerBounds().isEmpty()
        && !NOT_ROOTS.contains(window.className());
  }

  /** The frame of a Store app belongs to a host that all of them share. */
  private static long appProcess(Window window) {
    return window.className().equals("ApplicationFrameWindow")
        ? window.child("Windows.UI.Core.CoreWindow").orElse(window).pid()
        : window.pid();
  }
}
