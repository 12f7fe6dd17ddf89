package dev.deskhand.linux.internal.atspi;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShortcutsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "s;<Alt>f:s;<Primary>s | Ctrl+S",
        "<Alt>f;<Alt>f; | Alt+F",
        "<Shift><Primary>Page_Up | Ctrl+Shift+PgUp",
        "o;<Alt>fo;<Control>o | Ctrl+O",
        "Ctrl+Shift+S | Ctrl+Shift+S",
        "Ctrl++ | Ctrl++",
        "Del | Delete",
        "<VoidSymbol> | ''",
      })
  void respellsWhatToolkitsGive(String binding, String chords) {
    assertThat(String.join(" ", Shortcuts.parse(binding))).isEqualTo(chords);
  }

  @Test
  void anyTextGivesChordsOrNothing() {
    Random random = new Random(Long.getLong("seed", 20261225));
    String[] pieces = {"<", ">", "<Alt>", "Ctrl", "+", ";", ":", "a", " ", "🙂"};
    for (int round = 0; round < 5_000; round++) {
      StringBuilder binding = new StringBuilder();
      random.ints(random.nextInt(9), 0, pieces.length).forEach(i -> binding.append(pieces[i]));
      assertThat(Shortcuts.parse(binding.toString())).noneMatch(String::isBlank);
    }
  }
}
