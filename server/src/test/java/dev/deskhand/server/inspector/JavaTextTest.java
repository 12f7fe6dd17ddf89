package dev.deskhand.server.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JavaTextTest {
  @Test
  void theCompilerReadsBackEveryCharacterAndAnyLength(@TempDir Path folder) throws Exception {
    StringBuilder text = new StringBuilder("\\u0022 \\\\u000a \"\"\" */ \\é \\");
    IntStream.rangeClosed(0, Character.MAX_VALUE).forEach(unit -> text.append((char) unit));
    String source =
        "public class Holder { public static String text = %s; }"
            .formatted(JavaText.literal(text.toString()));
    try (URLClassLoader classes = Compiled.load("Holder", source, folder)) {
      assertThat(classes.loadClass("Holder").getField("text").get(null)).isEqualTo(text.toString());
    }
  }
}
