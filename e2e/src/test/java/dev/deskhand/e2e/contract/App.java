package dev.deskhand.e2e.contract;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deskhand.ActResult;
import dev.deskhand.Action;
import dev.deskhand.ActionFailedException;
import dev.deskhand.Condition;
import dev.deskhand.Element;
import dev.deskhand.Mode;
import dev.deskhand.Outcome;
import dev.deskhand.Query;
import dev.deskhand.Roots;
import dev.deskhand.Session;
import dev.deskhand.UiState;
import dev.deskhand.e2e.support.Fixture;
import dev.deskhand.e2e.support.FixtureLog;
import java.time.Duration;

/** The fixture as one test sees it. Earlier tests may have used it, but left no popup open. */
public final class App {
  /** How long to wait for what will never happen. */
  static final Duration BRIEFLY = Duration.ofMillis(500);

  private final Target target;
  private final Fixture fixture;
  private final FixtureLog log;
  private boolean spent;

  App(Target target, Fixture fixture) {
    this.target = target;
    this.fixture = fixture;
    this.log = fixture.log().fromNow();
  }

  public Session session() {
    return target.session();
  }

  public Roots roots() {
    return fixture.roots();
  }

  /** Returns what the app has logged during this test. */
  public FixtureLog log() {
    return log;
  }

  /** Observes the frontmost root, by its tree alone. */
  public UiState observe() {
    return roots().observe(Mode.SEMANTIC);
  }

  public Element find(Query query) {
    return observe().search(query).one();
  }

  public ActResult act(Query query, Action... steps) {
    return observe().search(query).act(steps);
  }

  /**
   * Asserts that the result is WORKED and that the app agrees, and returns the successor.
   *
   * @throws ActionFailedException if it is DIDNT and the app agrees with that
   */
  public UiState worked(ActResult result, String effect) {
    if (result.outcome() == Outcome.DIDNT) {
      assertThat(log.lines()).as("the app's log after %s", result).doesNotContain(effect);
    }
    assertWorked(result);
    log.await(effect);
    return result.then();
  }

  /** Asserts WORKED. DIDNT is thrown as an exception, which is a refusal if a feature lacks. */
  public static void assertWorked(ActResult result) {
    assertThat(unlessDidnt(result).outcome()).as("%s", result).isEqualTo(Outcome.WORKED);
  }

  /** Passes on a result that is WORKED or UNKNOWN, and throws DIDNT as an exception. */
  public static ActResult unlessDidnt(ActResult result) {
    if (result.outcome() == Outcome.DIDNT) {
      throw new ActionFailedException(result.toString(), result);
    }
    return result;
  }

  /** Returns the condition that the next press of Save makes true. */
  public Condition nextSave() {
    return appears("Saved " + (fixture.log().count("press Save") + 1));
  }

  /** Returns once the app has dealt with all that was sent so far, by pressing Save after it. */
  public void drain() {
    worked(act(Controls.SAVE, Action.press().expect(nextSave())), "press Save");
  }

  /** Says that the test leaves the fixture unfit for the next one. */
  public void spend() {
    spent = true;
  }

  boolean isSpent() {
    return spent;
  }

  boolean hasGlobalInput() {
    return target.hasGlobalInput();
  }

  static Condition appears(String words) {
    return Condition.appears(words).within(FixtureLog.PATIENCE);
  }
}
