package dev.deskhand.e2e.endurance;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** What this JVM holds, after a full collection. */
record Usage(long heapKib, long residentKib, int threads, long descriptors) {
  static Usage now() throws IOException {
    ManagementFactory.getMemoryMXBean().gc();
    String resident =
        Files.readAllLines(Path.of("/proc/self/status")).stream()
            .filter(line -> line.startsWith("VmRSS:"))
            .findFirst()
            .orElseThrow();
    try (Stream<Path> descriptors = Files.list(Path.of("/proc/self/fd"))) {
      return new Usage(
          ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() >> 10,
          Long.parseLong(resident.replaceAll("[^0-9]", "")),
          ManagementFactory.getThreadMXBean().getThreadCount(),
          descriptors.count());
    }
  }
}
