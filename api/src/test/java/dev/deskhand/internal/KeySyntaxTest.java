package dev.deskhand.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deskhand.Action;
import dev.deskhand.InvalidRequestException;
import dev.deskhand.spi.Key;
import dev.deskhand.spi.Keystroke;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class KeySyntaxTest {
  private static List<Keystroke> parse(String keys) {
    return KeySyntax.parse(keys, Key.META);
  }

  @Test
  void parsesTextKeysChordsAndRepeats() {
    assertThat(parse("a{{b}}\r\n{tab 2}{Ctrl+Shift+T}{MOD++}{cmd}{x 3}"))
        .containsExactly(
            Keystroke.typing("a{b}"),
            Keystroke.chord(Set.of(), Key.ENTER),
            Keystroke.chord(Set.of(), Key.TAB),
            Keystroke.chord(Set.of(), Key.TAB),
            Keystroke.chord(Set.of(Key.CTRL, Key.SHIFT), 't'),
            Keystroke.chord(Set.of(Key.META), '+'),
            Keystroke.chord(Set.of(), Key.META),
            Keystroke.typing("xxx"));
    assertThat(parse("{CTRL + 1}")).containsExactly(Keystroke.chord(Set.of(Key.CTRL), '1'));
  }

  @ParameterizedTest
  @CsvSource({
    "secret{TAB, 7, not closed",
    "secret}, 7, no opening",
    "{secret}, 1, name no key",
    "{}, 1, name no key",
    "{CTRL+}, 1, name no key",
    "{TAB 101}, 1, 1 to 100",
    "{TAB 0}, 1, 1 to 100",
    "a{secret+b}, 2, before a plus"
  })
  void saysWhereTheSyntaxIsWrongWithoutRepeatingIt(String keys, int position, String problem) {
    assertThatThrownBy(() -> Action.keys(keys))
        .isInstanceOf(InvalidRequestException.class)
        .hasMessageContainingAll("character " + position, problem)
        .hasMessageNotContaining("secret");
  }

  @Test
  void refusesMoreKeysThanTheLimit() {
    assertThatThrownBy(() -> parse("{TAB 100}".repeat(2_000)))
        .hasMessageContaining("more than 100000 keys");
  }

  @Test
  void anActionNeverShowsItsText() {
    assertThat(
            List.of(Action.type("secret"), Action.setText("secret"), Action.keys("secret{ENTER}")))
        .hasToString("[type 6 characters, setText 6 characters, keys 6 characters {ENTER}]");
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3})
  void escapedTextIsTypedAsItIs(long seed) {
    Random random = new Random(seed);
    for (int round = 0; round < 2_000; round++) {
      String text =
          randomText(random, List.of("{", "}", "a", "+", " ", "é", "😀", "\n", "\t", "TAB"));
      assertThat(parse(text.replace("{", "{{").replace("}", "}}")))
          .isEqualTo(KeySyntax.literal(text));
    }
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3})
  void anyInputGivesTypeableKeysOrACleanError(long seed) {
    Random random = new Random(seed);
    for (int round = 0; round < 20_000; round++) {
      String keys =
          randomText(
              random,
              List.of(
                  "{",
                  "{",
                  "}",
                  "}",
                  "+",
                  " ",
                  "ctrl",
                  "F1",
                  "9",
                  "-",
                  "ß",
                  "\ud83d",
                  "\0",
                  "\r",
                  "99999999999"));
      try {
        assertThat(parse(keys))
            .allMatch(
                stroke ->
                    stroke.key().isPresent()
                        || (!stroke.text().isEmpty()
                            && stroke.text().codePoints().noneMatch(Quoting::isUnprintable)));
      } catch (InvalidRequestException e) {
        assertThat(e).hasMessageStartingWith("Bad key syntax at character ");
      }
    }
  }

  private static String randomText(Random random, List<String> pieces) {
    return random
        .ints(random.nextInt(10), 0, pieces.size())
        .mapToObj(pieces::get)
        .collect(Collectors.joining());
  }
}
