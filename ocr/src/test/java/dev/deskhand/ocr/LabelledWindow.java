package dev.deskhand.ocr;

import dev.deskhand.Rect;
import dev.deskhand.Screenshot;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;

/** A screenshot with the text that it shows. See the README beside the files. */
record LabelledWindow(String name, Screenshot image, List<Label> labels, List<Rect> ignored) {
  record Label(String text, Rect box) {}

  static List<LabelledWindow> allIn(Path folder) {
    try (Stream<Path> files = Files.list(folder)) {
      return files
          .map(file -> file.getFileName().toString())
          .filter(name -> name.endsWith(".png"))
          .sorted()
          .map(name -> load(folder, name.replace(".png", "")))
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static LabelledWindow load(Path folder, String name) {
    try {
      return new LabelledWindow(
          name,
          screenshot(ImageIO.read(folder.resolve(name + ".png").toFile())),
          rows(folder.resolve(name + ".tsv")).map(row -> new Label(row[0], box(row))).toList(),
          rows(folder.resolve(name + ".ignore")).map(LabelledWindow::box).toList());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static Screenshot screenshot(BufferedImage image) {
    int w = image.getWidth();
    int h = image.getHeight();
    return Screenshot.of(new Rect(0, 0, w, h), image.getRGB(0, 0, w, h, null, 0, w), false);
  }

  private static Stream<String[]> rows(Path file) throws IOException {
    List<String> lines = Files.exists(file) ? Files.readAllLines(file) : List.of();
    return lines.stream().map(line -> line.split("\t", -1));
  }

  private static Rect box(String[] row) {
    int[] n = Arrays.stream(row, row.length - 4, row.length).mapToInt(Integer::parseInt).toArray();
    return new Rect(n[0], n[1], n[2], n[3]);
  }
}
