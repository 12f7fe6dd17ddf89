package dev.deskhand.ocr;

import dev.deskhand.UnavailableException;
import dev.deskhand.spi.SessionOptions;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import net.sourceforge.tess4j.ITessAPI;

/** The languages that were asked for, and where their models are. */
record Languages(List<String> names, Optional<Path> tessdata) {
  private static final String ENGLISH = "eng";
  private static final String SUFFIX = ".traineddata";
  private static final Pattern NAME = Pattern.compile("\\w[\\w-]{0,63}");
  private static final int MOST_PARTS = 100;

  static Languages of(SessionOptions options) {
    List<String> names = options.ocrLanguages().stream().distinct().toList();
    for (String name : names) {
      if (!NAME.matcher(name).matches()) {
        throw new UnavailableException(
            "\"" + name + "\" is no OCR language. Give each by its Tesseract name: eng, chi_sim.");
      }
    }
    return new Languages(names.isEmpty() ? List.of(ENGLISH) : names, options.tessdata());
  }

  /** Gathers the models, since Tesseract takes them all from one folder. */
  void copyTo(PrivateFolder folder) throws IOException {
    for (String name : names) {
      Optional<Path> own = tessdata.map(dir -> dir.resolve(name + SUFFIX));
      if (own.isPresent() && Files.isRegularFile(own.get())) {
        if (!isWhole(own.get())) {
          throw new UnavailableException(
              "The model of the OCR language \"%s\" is damaged or cut short. Replace %s."
                  .formatted(name, own.get()));
        }
        Files.copy(own.get(), folder.path().resolve(name + SUFFIX));
      } else if (name.equals(ENGLISH)) {
        folder.unpack(ITessAPI.class, "/tessdata/" + ENGLISH + SUFFIX);
      } else {
        throw new UnavailableException(
            "The OCR language \"%s\" is missing. Put %s in %s."
                .formatted(
                    name,
                    name + SUFFIX,
                    tessdata
                        .map(Path::toString)
                        .orElse("a folder, and name that with SessionBuilder.tessdata")));
      }
    }
  }

  /**
   * Checks the table of parts that heads a model: a count, then rising offsets with -1 for a part
   * that is absent. Tesseract trusts the table, and a bad one would abort the JVM.
   */
  private static boolean isWhole(Path model) throws IOException {
    ByteBuffer head;
    try (InputStream in = Files.newInputStream(model)) {
      head = ByteBuffer.wrap(in.readNBytes(Integer.BYTES + MOST_PARTS * Long.BYTES));
    }
    head.order(ByteOrder.LITTLE_ENDIAN);
    int parts = head.remaining() < Integer.BYTES ? 0 : head.getInt();
    if (parts < 1 || parts > head.remaining() / Long.BYTES) {
      return false;
    }
    long size = Files.size(model);
    long previous = 0;
    for (int part = 0; part < parts; part++) {
      long offset = head.getLong();
      if (offset != -1 && (offset < previous || offset > size)) {
        return false;
      }
      previous = Math.max(previous, offset);
    }
    return previous > 0;
  }
}
