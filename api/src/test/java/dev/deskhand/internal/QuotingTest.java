package dev.deskhand.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class QuotingTest {
  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3})
  void anyTextBecomesOneWellFormedLineThatEndsOnlyAtItsLastQuote(long seed) {
    Random random = new Random(seed);
    String pieces = "\"\\\n\r\u2028\u202e\u001b\ud83d\ude00a";
    for (int round = 0; round < 5_000; round++) {
      StringBuilder text = new StringBuilder();
      random
          .ints(random.nextInt(12), 0, pieces.length())
          .forEach(index -> text.append(pieces.charAt(index)));
      String quoted = Quoting.quote(text.toString(), 8);
      assertThat(quoted).matches("\"([^\"\\\\]|\\\\.)*\"…?");
      assertThat(quoted.codePoints()).noneMatch(Quoting::isUnprintable);
    }
  }
}
