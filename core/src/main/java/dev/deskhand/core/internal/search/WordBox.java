package dev.deskhand.core.internal.search;

import dev.deskhand.Query;
import dev.deskhand.Rect;
import dev.deskhand.core.internal.tree.Item;
import dev.deskhand.core.internal.tree.Texts;
import dev.deskhand.internal.Criterion;
import dev.deskhand.internal.Specs;
import dev.deskhand.spi.TextLine;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Finds where, in a line that OCR read, the words of a {@code containing} query stand. */
public final class WordBox {
  private WordBox() {}

  /** Returns the box of the words; empty if the whole element is meant. */
  public static Optional<Rect> of(Item item, Query query) {
    for (Criterion criterion : Specs.of(query)) {
      if (criterion instanceof Criterion.Containing part) {
        return item.recognition()
            .flatMap(found -> find(found.line().words(), new Wanted(part.text())));
      }
    }
    return Optional.empty();
  }

  private static Optional<Rect> find(List<TextLine.Word> words, Wanted wanted) {
    // Whole words first: "save" in "unsaved, save now" is the second word.
    return shortestRun(words, wanted::isWordsOf)
        .or(
            () ->
                shortestRun(
                    words, text -> unspaced(Texts.fold(text)).contains(unspaced(wanted.folded()))));
  }

  private static Optional<Rect> shortestRun(List<TextLine.Word> words, Predicate<String> holds) {
    for (int length = 1; length <= words.size(); length++) {
      for (int from = 0; from + length <= words.size(); from++) {
        List<TextLine.Word> run = words.subList(from, from + length);
        if (holds.test(run.stream().map(TextLine.Word::text).collect(Collectors.joining(" ")))) {
          return run.stream().map(TextLine.Word::bounds).reduce(Rect::union);
        }
      }
    }
    return Optional.empty();
  }

  private static String unspaced(String text) {
    return text.replace(" ", "");
  }
}
