import dev.deskhand.agent.AgentSettings;
import dev.deskhand.agent.Archive;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntSupplier;

/** The measurements of {@code scripts/bench.d/archive}. */
final class ArchiveBench {
  private final List<Double> listing = new ArrayList<>();
  private final List<Double> cleaning = new ArrayList<>();
  private final Path sample;
  private final Path folder;
  private final int size;

  private ArchiveBench(Path sample, Path scratch, int size) throws IOException {
    this.sample = sample;
    this.folder = scratch.resolve("archive-" + size);
    this.size = size;
    add(2999, size - size / 10);
  }

  public static void main(String[] arguments) throws IOException {
    ArchiveBench small = new ArchiveBench(Path.of(arguments[0]), Path.of(arguments[1]), 1_000);
    ArchiveBench large = new ArchiveBench(Path.of(arguments[0]), Path.of(arguments[1]), 10_000);
    for (int round = 0; round < 6; round++) {
      small.round();
      large.round();
    }
    System.out.println("| Archive | 1,000 records | 10,000 records | Ratio | Target |");
    System.out.println("|---|---|---|---|---|");
    row("List", median(small.listing), median(large.listing));
    row("Clean, removing a tenth", median(small.cleaning), median(large.cleaning));
  }

  private void round() throws IOException {
    add(2001, size / 10);
    Archive archive = Archive.of(AgentSettings.builder().archiveDir(folder).build());
    listing.add(millis(() -> archive.list().size(), size));
    cleaning.add(millis(() -> archive.clean().removed(), size / 10));
  }

  private void add(int year, int count) throws IOException {
    for (int i = 0; i < count; i++) {
      Path copy = folder.resolve("%d0101T000000000Z-%012x".formatted(year, i));
      Files.createDirectories(copy);
      for (String file : List.of("record.json", "before.png")) {
        Files.copy(sample.resolve(file), copy.resolve(file));
      }
    }
  }

  private static double millis(IntSupplier work, int expected) {
    long start = System.nanoTime();
    int count = work.getAsInt();
    if (count != expected) {
      throw new IllegalStateException("Expected " + expected + " records, but got " + count);
    }
    return (System.nanoTime() - start) / 1e6;
  }

  private static double median(List<Double> rounds) {
    return rounds.stream().skip(1).sorted().toList().get(2);
  }

  private static void row(String name, double small, double large) {
    System.out.printf(
        "| %s | %.0f ms | %.0f ms | %.1f | about 10 |%n", name, small, large, large / small);
  }
}
