package dev.deskhand.ocr;

import dev.deskhand.spi.TextLine;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Recall is the share of labels that are spelled by consecutive words centred in the label's box,
 * ignoring case and spaces. Junk is the share of words that help to spell no label, of those that
 * have a letter or digit and lie outside the ignored areas.
 */
final class Score {
  final List<String> missed = new ArrayList<>();
  final List<String> stray = new ArrayList<>();
  private int labels;
  private int words;

  void add(LabelledWindow window, List<TextLine.Word> read) {
    Set<TextLine.Word> matched = new HashSet<>();
    for (LabelledWindow.Label label : window.labels()) {
      List<TextLine.Word> inside =
          read.stream().filter(word -> label.box().contains(word.bounds().center())).toList();
      List<TextLine.Word> spelling = spelling(squeeze(label.text()), inside);
      matched.addAll(spelling);
      labels++;
      if (spelling.isEmpty()) {
        String seen = inside.stream().map(TextLine.Word::text).collect(Collectors.joining(" "));
        missed.add(window.name() + ": \"" + label.text() + "\" read as \"" + seen + "\"");
      }
    }
    for (TextLine.Word word : read) {
      boolean ignored = window.ignored().stream().anyMatch(a -> a.contains(word.bounds().center()));
      if (word.text().codePoints().anyMatch(Character::isLetterOrDigit)
          && (matched.contains(word) || !ignored)) {
        words++;
        if (!matched.contains(word)) {
          stray.add(window.name() + ": \"" + word.text() + "\" " + word.bounds());
        }
      }
    }
  }

  double recall() {
    return 1 - (double) missed.size() / labels;
  }

  double junk() {
    return words == 0 ? 0 : (double) stray.size() / words;
  }

  private static List<TextLine.Word> spelling(String label, List<TextLine.Word> words) {
    for (int from = 0; from < words.size(); from++) {
      StringBuilder spelled = new StringBuilder();
      for (int to = from; to < words.size(); to++) {
        if (label.contentEquals(spelled.append(squeeze(words.get(to).text())))) {
          return words.subList(from, to + 1);
        }
      }
    }
    return List.of();
  }

  private static String squeeze(String text) {
    return text.replaceAll("\\s", "").toLowerCase(Locale.ROOT);
  }

  @Override
  public String toString() {
    return String.format(
        Locale.ROOT,
        "recall %.1f%% of %d labels, junk %.1f%% of %d words",
        100 * recall(),
        labels,
        100 * junk(),
        words);
  }
}
