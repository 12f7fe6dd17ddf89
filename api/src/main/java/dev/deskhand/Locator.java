package dev.deskhand;

import java.time.Duration;
import java.util.List;
import java.util.function.Predicate;

/**
 * A lazy, strict and immutable way to an element: it observes, searches and waits each time it is
 * used. It sees showing elements that match wholly, in the frontmost root that has any.
 */
public interface Locator {
  /** Returns a locator for what lies inside this one's matches. */
  Locator locate(Query query);

  /** Narrows to one match, counted from zero in document order; from the end if negative. */
  Locator nth(int index);

  /** Narrows to the matches that satisfy a query themselves, or hold an element that does. */
  Locator filter(Query query);

  /** Returns this locator with another limit for waiting than the session's. */
  Locator within(Duration timeout);

  /** Returns this locator observing in another mode than {@link Mode#FUSED}. */
  Locator mode(Mode mode);

  /** Returns the matches now, in document order. Does not wait for any. */
  List<Element> list();

  /** Returns the number of matches now. */
  default int count() {
    return list().size();
  }

  /**
   * Waits until there is exactly one match, and returns it.
   *
   * @throws NotFoundException if none appears in time
   * @throws AmbiguousException if there are still several
   */
  Element one();

  /**
   * Waits until the matches pass a test, and returns them. No matches in a tree that was cut short
   * never pass.
   *
   * @param expected what the test wants, for the message, such as {@code to be checked}
   * @throws DeadlineException with what was expected and received, near misses, and what it saw
   */
  List<Element> waitUntil(String expected, Predicate<List<Element>> test);

  /** Presses the element. */
  default ActResult act() {
    return act(Action.press());
  }

  /**
   * Waits until the element exists once, shows, is enabled and has stopped moving, scrolls it into
   * view, and runs the steps as {@link Matches#act} does. What was sent is never repeated.
   *
   * @throws ActionFailedException if the outcome is DIDNT or delivery is uncertain
   */
  ActResult act(Action... steps);

  /**
   * Scrolls this list down until a row exists in it, for lists that make rows only as they come
   * into view.
   *
   * @return a locator for the row
   * @throws NotFoundException once the end is reached
   */
  Locator scrollTo(Query row);

  /** Waits for the element as {@link #one()} does, and captures it. */
  Screenshot screenshot();
}
