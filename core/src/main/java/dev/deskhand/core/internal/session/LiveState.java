package dev.deskhand.core.internal.session;

import dev.deskhand.ActResult;
import dev.deskhand.Action;
import dev.deskhand.Condition;
import dev.deskhand.DeadlineException;
import dev.deskhand.Element;
import dev.deskhand.ElementRef;
import dev.deskhand.Evaluation;
import dev.deskhand.Matches;
import dev.deskhand.NotFoundException;
import dev.deskhand.Page;
import dev.deskhand.Query;
import dev.deskhand.RootKind;
import dev.deskhand.Screenshot;
import dev.deskhand.Session;
import dev.deskhand.State;
import dev.deskhand.TextPage;
import dev.deskhand.UiState;
import dev.deskhand.UnsupportedActionException;
import dev.deskhand.core.internal.act.Pipeline;
import dev.deskhand.core.internal.act.Result;
import dev.deskhand.core.internal.act.Step;
import dev.deskhand.core.internal.desk.ListedRoot;
import dev.deskhand.core.internal.desk.Listing;
import dev.deskhand.core.internal.guard.Operation;
import dev.deskhand.core.internal.observe.Lookout;
import dev.deskhand.core.internal.observe.Observation;
import dev.deskhand.core.internal.observe.Services;
import dev.deskhand.core.internal.observe.Wait;
import dev.deskhand.core.internal.outline.Inspection;
import dev.deskhand.core.internal.outline.Outline;
import dev.deskhand.core.internal.tree.Item;
import dev.deskhand.core.internal.tree.Lines;
import dev.deskhand.core.internal.tree.Tree;
import dev.deskhand.internal.ActionSpec;
import dev.deskhand.internal.Arguments;
import dev.deskhand.internal.StateHandle;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;

/** The id of a state, through which it searches, reads on and acts. */
final class LiveState implements StateHandle {
  private static final int MAX_TEXT = 16 << 20;
  private static final int MAX_EXPRESSION = 1 << 20;

  private final Services services;
  private final Observation observation;
  private final String id;

  LiveState(Services services, Observation observation) {
    this.services = services;
    this.observation = observation;
    this.id = services.states().nextId();
  }

  private Tree tree() {
    return observation.tree();
  }

  @Override
  public Session session() {
    return observation.root().ref().session();
  }

  @Override
  public Element element(String ref) {
    return tree().byRef(ref);
  }

  @Override
  public Matches search(Query query) {
    services.states().touch(observation);
    return new SearchResult(services, observation, query);
  }

  @Override
  public String outline() {
    return Outline.of(tree());
  }

  @Override
  public String expand(ElementRef ref, int depth) {
    return Outline.expand(tree().byRef(ref), depth);
  }

  @Override
  public String inspect(ElementRef ref) {
    return Inspection.of(tree().byRef(ref));
  }

  @Override
  public TextPage readText(ElementRef ref, int offset, int maxLength) {
    Item item = tree().byRef(ref);
    if (item.is(State.PASSWORD)) {
      throw new UnsupportedActionException(
          Lines.of(item) + " is a password, whose text is never read.");
    }
    // Twice as much, since a back end may count characters that take two units each as one.
    int needed = (int) Math.min(MAX_TEXT, (long) offset + maxLength + 2);
    List<Item> parts = ElementText.parts(item);
    if (parts.stream().noneMatch(part -> part.node().valueCut())) {
      return ElementText.page(
          ElementText.join(parts, part -> part.value().orElse("")), offset, maxLength);
    }
    return look(
        "readText",
        (operation, listing) -> {
          observation.pin(operation);
          ListedRoot root = observation.root();
          Function<Item, String> whole =
              part ->
                  part.node().valueCut()
                      ? root.backend()
                          .readText(root.info(), part.node(), needed, operation.deadline())
                      : part.value().orElse("");
          return ElementText.page(ElementText.join(parts, whole), offset, maxLength);
        });
  }

  @Override
  public UiState load(ElementRef ref) {
    Item item = tree().byRef(ref);
    return item.isTruncated()
        ? look(
            "load",
            (operation, listing) ->
                services.states().keep(services.observer().extend(operation, observation, item)))
        : observation.state();
  }

  @Override
  public UiState refresh() {
    return look(
        "observe",
        (operation, listing) ->
            services
                .states()
                .keep(
                    services
                        .observer()
                        .read(
                            operation,
                            current(listing),
                            listing,
                            observation.sight(),
                            operation.deadline())
                        .orElseThrow(this::closed)));
  }

  @Override
  public ActResult act(List<Action> actions) {
    return services
        .guard()
        .control(
            Step.describe(actions),
            operation ->
                new Pipeline(services, operation, false)
                    .run(observation, Step.of(tree(), actions)));
  }

  @Override
  public UiState waitFor(Condition condition) {
    return look(
        "waitFor",
        (operation, listing) -> {
          Lookout lookout = new Lookout(services, operation, observation, condition);
          Wait wait = lookout.startWait();
          Lookout.Sighting sighting =
              lookout
                  .await(wait)
                  .orElseThrow(
                      () ->
                          new DeadlineException(
                              services.scrub(
                                  "Waited "
                                      + wait
                                      + " in vain until "
                                      + condition
                                      + " in "
                                      + observation.root()
                                      + "."
                                      + lookout.nearMisses()
                                      + wait.log())));
          return services
              .states()
              .keep(
                  sighting
                      .where()
                      .or(sighting::home)
                      .or(() -> anotherRoot(operation, sighting.listing()))
                      .orElse(observation));
        });
  }

  private Optional<Observation> anotherRoot(Operation operation, Listing listing) {
    return listing.ofApp(observation.root()).stream()
        .flatMap(
            root ->
                services
                    .observer()
                    .read(operation, root, listing, observation.sight(), operation.deadline())
                    .stream())
        .findFirst();
  }

  @Override
  public Screenshot screenshot(ElementRef ref) {
    Item item = tree().byRef(ref);
    return look(
        "screenshot",
        (operation, listing) ->
            ElementImage.capture(
                services, operation, observation, current(listing), listing, item));
  }

  @Override
  public Page page() {
    if (observation.root().kind() != RootKind.BROWSER_PAGE) {
      throw new UnsupportedActionException(
          observation.root() + " is not a browser page. Open one with Session.launchBrowser.");
    }
    return new Page() {
      @Override
      public UiState navigate(String url) {
        String address = Addresses.ofPage(url, services.guard().policy());
        return onPage(
                "navigate to " + Addresses.site(address),
                Step.onPage(ActionSpec.Kind.NAVIGATE, address))
            .then();
      }

      @Override
      public Evaluation evaluate(String expression) {
        Arguments.between(
            "The length of the expression",
            Arguments.notBlank("The expression", expression).length(),
            1,
            MAX_EXPRESSION);
        Step step = Step.onPage(ActionSpec.Kind.EVALUATE, expression);
        Result result = onPage(step.toString(), step);
        return new Evaluation(result.json().orElse("null"), result.then());
      }
    };
  }

  private Result onPage(String action, Step step) {
    return services
        .guard()
        .control(
            action,
            operation -> new Pipeline(services, operation, false).run(observation, List.of(step)));
  }

  /** Runs a call that looks at this state's app again. */
  private <T> T look(String action, BiFunction<Operation, Listing, T> body) {
    return services
        .guard()
        .observation(
            action,
            operation -> {
              ListedRoot root = observation.root();
              operation.concerns(root.app());
              operation.saw(observation.state());
              operation.admit();
              Listing listing = services.desk().list(root.ref().link(), operation.deadline());
              services.guard().apps().require(root, listing);
              return body.apply(operation, listing);
            });
  }

  private ListedRoot current(Listing listing) {
    return listing.current(observation.root()).orElseThrow(this::closed);
  }

  private NotFoundException closed() {
    return new NotFoundException(
        observation.root() + " has closed. List the roots to see what is open.");
  }

  @Override
  public String toString() {
    return id;
  }
}
