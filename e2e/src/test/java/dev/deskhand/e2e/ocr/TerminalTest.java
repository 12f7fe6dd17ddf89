package dev.deskhand.e2e.ocr;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.deskhand.ActResult;
import dev.deskhand.Action;
import dev.deskhand.Condition;
import dev.deskhand.Element;
import dev.deskhand.Outcome;
import dev.deskhand.Source;
import dev.deskhand.UiState;
import dev.deskhand.e2e.support.PrivateDesktop;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** xterm has no accessibility tree, so all of this is pixels and real keys. */
class TerminalTest {
  @RegisterExtension static final PrivateDesktop desktop = new PrivateDesktop();

  @TempDir Path folder;

  @Test
  void typesACommandAndWaitsForItsOutput() {
    Path file = folder.resolve("answer");
    UiState shell =
        desktop
            .session()
            .launch("xterm", "-e", "env", "PS1=ready$ ", "bash", "--norc")
            .observe()
            .waitFor(Condition.appears("ready"));

    ActResult result =
        shell.act(
            Action.type("echo Total: $((6 * 7)).50 | tee " + file),
            Action.keys("{ENTER}").expect(Condition.appears("Total: 42.50")));

    assertThat(result.outcome()).isEqualTo(Outcome.WORKED);
    assertThat(result.then().search("Total: 42.50").first().source()).isEqualTo(Source.OCR);
    await().untilAsserted(() -> assertThat(file).hasContent("Total: 42.50"));
  }

  @Test
  void readsAFullScreenOfAnyCharactersInBoldAndColourExactly() throws IOException {
    Random random = new Random(13);
    List<String> lines = Stream.generate(() -> line(random)).limit(22).toList();
    List<String> styles = List.of("0", "1", "31", "1;34", "7");
    Path file =
        Files.write(
            folder.resolve("screen"),
            IntStream.range(0, lines.size())
                .mapToObj(
                    i -> "\033[" + styles.get(i % styles.size()) + "m" + lines.get(i) + "\033[0m")
                .toList());

    UiState screen =
        desktop
            .session()
            .launch("xterm", "-e", "sh", "-c", "cat \"$0\"; echo The end; cat", file.toString())
            .observe()
            .waitFor(Condition.appears("The end"));

    assertThat(screen.tree().children())
        .extracting(Element::name)
        .isEqualTo(Stream.concat(lines.stream(), Stream.of("The end")).toList());
  }

  private static String line(Random random) {
    return Stream.generate(() -> random.ints(1 + random.nextInt(8), '!', '~' + 1))
        .limit(8)
        .map(word -> word.mapToObj(Character::toString).collect(Collectors.joining()))
        .collect(Collectors.joining(" "));
  }
}
