package dev.deskhand.e2e.contract;

import dev.deskhand.Session;
import dev.deskhand.e2e.support.Fixture;
import java.util.Map;

/** What a back end gives the contract suite. */
public interface Target {
  /** Returns the same session each time: no policy, not headless. The suite closes it. */
  Session session();

  /**
   * Starts a fresh fixture with an empty log. Tests share it until one ends it or leaves it in an
   * unknown state; the suite closes it before asking for the next.
   */
  Fixture launchFixture() throws Exception;

  /** Returns the features that cannot work here, each with the reason. */
  default Map<Feature, String> lacks() {
    return Map.of();
  }

  /** Returns the features that work or are refused, depending on the version of the toolkit. */
  default Map<Feature, String> lacksInSomeVersions() {
    return Map.of();
  }

  /** Returns false for a page, whose own mouse and keys disturb no one and so count as headless. */
  default boolean hasGlobalInput() {
    return true;
  }

  /** Ends whatever else the target started. Called last. */
  default void close() throws Exception {}
}
