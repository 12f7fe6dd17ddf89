package dev.deskhand.testkit;

import static dev.deskhand.Role.BUTTON;
import static dev.deskhand.Role.EDIT;
import static dev.deskhand.Role.GROUP;
import static dev.deskhand.Role.WINDOW;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.deskhand.Element;
import dev.deskhand.State;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PartialOutlineTest {
  private static final Element FORM =
      FakeElement.of(
          WINDOW,
          "Form",
          FakeElement.of(
              GROUP,
              "Account",
              FakeElement.of(
                  EDIT, "Name", "A \"$1\"\n\u202e", Set.of(State.SHOWING, State.FOCUSED)),
              FakeElement.of(BUTTON, "Hidden", null, Set.of())),
          FakeElement.of(BUTTON, "Save"));

  @ParameterizedTest
  @ValueSource(
      strings = {
        "button",
        "@e9 window \"Form\" (3 folded)\n  edit\n  … 2 more folded in @e9\nnote: no OCR",
        "group \"Account\"\n\tedit [disabled focused]\nbutton \"Save\"",
        "edit \"Name\" = \"A \\\"$1\\\"\\n\\u202e\"",
        "edit = \"A \"…"
      })
  void fits(String outline) {
    assertThat(matches(outline, FORM)).isTrue();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "button \"Sav\"",
        "button \"Hidden\"",
        "button\nbutton",
        "button\nedit",
        "group\n  button \"Save\"",
        "group\nedit",
        "edit = \"A \"",
        "edit [enabled]"
      })
  void doesNotFit(String outline) {
    assertThat(matches(outline, FORM)).isFalse();
  }

  @Test
  void blamesTheInnermostLine() {
    OutlineCheck check = new OutlineCheck(OutlineParser.parse("window\n group\n  slider\n button"));
    check.test(FORM);

    assertThat(check.explanation()).contains("line 3, slider", "    group \"Account\"");
  }

  @Test
  void namesWhatIsMalformed() {
    assertRefused("window\n  buton", "Line 2", "buton", "button");
    assertRefused("edit [shiny]", "shiny", "disabled");
    assertRefused("edit \"open", "Line 1");
    assertRefused(" \n", "empty");
    assertRefused("button\n".repeat(1_001), "1000 lines");
    assertRefused(
        IntStream.range(0, 101)
            .mapToObj(n -> " ".repeat(n) + "group\n")
            .collect(Collectors.joining()),
        "100 deep");
  }

  @Test
  void noiseGivesOnlyCleanErrors() {
    List<String> pieces =
        List.of("edit", " ", " ", "\"", "\"", "\\", "u", "00e9", "=", "[", "]", "\n", "…", "@e1");
    Random random = new Random(3);
    int accepted = 0;
    for (int round = 0; round < 20_000; round++) {
      String noise =
          random
              .ints(random.nextInt(8), 0, pieces.size())
              .mapToObj(pieces::get)
              .collect(Collectors.joining());
      try {
        matches("edit " + noise, FORM);
        accepted++;
      } catch (IllegalArgumentException e) {
        assertThat(e).hasMessageContaining("partial outline");
      }
    }
    assertThat(accepted).isBetween(100, 19_900);
  }

  @Test
  void agreesWithTryingEveryPlacement() {
    Random random = new Random(7);
    for (int round = 0; round < 3_000; round++) {
      Element tree = randomTree(random, 4);
      String outline = outline(randomTree(random, 2), "");

      assertThat(matches(outline, tree))
          .as("%s in%n%s", outline, outline(tree, ""))
          .isEqualTo(embeds(OutlineParser.parse(outline), List.of(tree)));
    }
  }

  /** The definition: the first tree is the first line, or is replaced by its children. */
  private static boolean embeds(List<OutlineLine> lines, List<Element> forest) {
    if (lines.isEmpty() || forest.isEmpty()) {
      return lines.isEmpty();
    }
    Element first = forest.get(0);
    List<Element> rest = forest.subList(1, forest.size());
    List<Element> opened = new ArrayList<>(first.children());
    opened.addAll(rest);
    return (lines.get(0).test().test(first)
            && embeds(lines.get(0).children(), first.children())
            && embeds(lines.subList(1, lines.size()), rest))
        || embeds(lines, opened);
  }

  private static Element randomTree(Random random, int depth) {
    return FakeElement.of(
        GROUP,
        random.nextBoolean() ? "a" : "b",
        Stream.generate(() -> randomTree(random, depth - 1))
            .limit(depth == 0 ? 0 : random.nextInt(4))
            .toArray(Element[]::new));
  }

  private static String outline(Element element, String indent) {
    return element.children().stream()
        .map(child -> outline(child, indent + "  "))
        .collect(Collectors.joining("", indent + element + "\n", ""));
  }

  private static boolean matches(String outline, Element tree) {
    return new OutlineCheck(OutlineParser.parse(outline)).test(tree);
  }

  private static void assertRefused(String outline, String... words) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> OutlineParser.parse(outline))
        .withMessageContainingAll(words);
  }
}
