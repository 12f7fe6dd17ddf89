package dev.deskhand.testkit;

import dev.deskhand.Element;
import java.util.List;
import java.util.function.Predicate;

/**
 * One line of a partial outline, with the lines indented below it.
 *
 * @param test whether an element fits this line, whatever it holds
 */
record OutlineLine(int number, String source, Predicate<Element> test, List<OutlineLine> children) {
  void appendTo(StringBuilder text, String indent) {
    text.append(indent).append(source).append('\n');
    children.forEach(child -> child.appendTo(text, indent + "  "));
  }
}
