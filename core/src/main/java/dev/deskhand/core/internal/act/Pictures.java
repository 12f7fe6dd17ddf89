package dev.deskhand.core.internal.act;

import dev.deskhand.AutomaticScreenshots;
import dev.deskhand.DeskhandException;
import dev.deskhand.Screenshot;
import dev.deskhand.core.internal.desk.ListedRoot;
import dev.deskhand.core.internal.desk.Listing;
import dev.deskhand.core.internal.guard.Operation;
import dev.deskhand.core.internal.guard.Turns;
import dev.deskhand.core.internal.observe.Services;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The screenshots around one batch. A failure to take one is reported and changes nothing. */
final class Pictures {
  private final Services services;
  private final Operation operation;
  private final ListedRoot root;
  private final List<String> problems = new ArrayList<>();
  private final Shot before = new Shot("before");
  private final Shot after = new Shot("after");

  Pictures(Services services, Operation operation, ListedRoot root) {
    this.services = services;
    this.operation = operation;
    this.root = root;
  }

  /** Called before each command: a listener may want one only once a later step proves risky. */
  void takeBefore(Listing listing) {
    before.take(listing, automatic() == AutomaticScreenshots.BEFORE_AND_AFTER);
  }

  void takeAfter(Listing listing) {
    after.take(listing, automatic() != AutomaticScreenshots.OFF);
    operation.pictured(before.image, after.image, problems);
  }

  void addTo(ImmutableResult.Builder result) {
    result
        .screenshotBefore(before.attached)
        .screenshotAfter(after.attached)
        .addAllEvidence(problems);
  }

  private AutomaticScreenshots automatic() {
    return services.guard().policy().automaticScreenshots();
  }

  private final class Shot {
    private final String when;
    private boolean offered;
    private boolean tried;
    Optional<Screenshot> image = Optional.empty();
    Optional<Screenshot> attached = Optional.empty();

    Shot(String when) {
      this.when = when;
    }

    void take(Listing listing, boolean automatic) {
      Turns turns = services.guard().turns();
      boolean attach = automatic && !offered && withinBudget(turns.spendAttempt(), "number");
      offered = true;
      if (!tried && (attach || operation.isPictured())) {
        tried = true;
        image = listing.current(root).flatMap(now -> capture(now, listing));
        attached = image.filter(taken -> attach && withinBudget(turns.spendBytes(taken), "bytes"));
      }
    }

    private boolean withinBudget(boolean fits, String what) {
      if (!fits) {
        problems.add(
            "No automatic screenshot " + when + ": this turn's budget (" + what + ") is spent.");
      }
      return fits;
    }

    private Optional<Screenshot> capture(ListedRoot now, Listing listing) {
      try {
        return Optional.of(
            services
                .camera()
                .capture(now, listing, operation.deadline().atMost(Duration.ofSeconds(5))));
      } catch (DeskhandException e) {
        problems.add("No screenshot " + when + ": " + e.getMessage());
        return Optional.empty();
      }
    }
  }
}
