package dev.deskhand.core.internal.session;

import dev.deskhand.ActResult;
import dev.deskhand.Action;
import dev.deskhand.Element;
import dev.deskhand.Locator;
import dev.deskhand.Mode;
import dev.deskhand.Query;
import dev.deskhand.Screenshot;
import dev.deskhand.core.internal.act.Step;
import dev.deskhand.core.internal.desk.Link;
import dev.deskhand.core.internal.guard.Operation;
import dev.deskhand.core.internal.observe.Services;
import dev.deskhand.core.internal.tree.Item;
import dev.deskhand.internal.Arguments;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Predicate;

/** The implementation of {@link Locator}. */
record LazyLocator(
    Services services, RootFilter roots, Selector selector, Mode mode, Duration timeout)
    implements Locator {
  private LazyLocator with(Selector other) {
    return new LazyLocator(services, roots, other, mode, timeout);
  }

  @Override
  public LazyLocator locate(Query query) {
    return with(selector.then(query));
  }

  @Override
  public Locator nth(int index) {
    return with(selector.nth(index));
  }

  @Override
  public Locator filter(Query query) {
    return with(selector.filter(query));
  }

  @Override
  public Locator within(Duration other) {
    return new LazyLocator(
        services, roots, selector, mode, Arguments.notNegative("timeout", other));
  }

  @Override
  public Locator mode(Mode other) {
    return new LazyLocator(services, roots, selector, Objects.requireNonNull(other), timeout);
  }

  Locating start(Operation operation, Duration limit) {
    return new Locating(services, operation, roots, selector, mode, limit);
  }

  @Override
  public List<Element> list() {
    return await("to be listed", Duration.ZERO, (matches, complete) -> true);
  }

  @Override
  public List<Element> waitUntil(String expected, Predicate<List<Element>> test) {
    return await(expected, timeout, (matches, complete) -> complete && test.test(matches));
  }

  private List<Element> await(
      String expected, Duration limit, BiPredicate<List<Element>, Boolean> test) {
    return services
        .guard()
        .observation(
            "wait for " + selector.description() + " " + expected,
            operation -> {
              Locating locating = start(operation, limit);
              return locating
                  .until(
                      look -> {
                        operation.admit();
                        List<Item> matches = look.map(Locating.Look::matches).orElse(List.of());
                        // The test may want to read on in a long text, for which it needs the
                        // state.
                        if (matches.stream()
                            .flatMap(item -> item.subtree().stream())
                            .anyMatch(item -> item.node().valueCut())) {
                          services.states().keep(look.orElseThrow().state());
                        }
                        boolean complete =
                            look.map(Locating.Look::complete)
                                .orElseGet(
                                    () ->
                                        services.desk().links().stream()
                                            .noneMatch(Link::isRetrying));
                        if (!test.test(List.copyOf(matches), complete)) {
                          locating.saw(
                              look.isPresent() ? Locating.received(matches) : "no such root");
                          return Optional.empty();
                        }
                        look.ifPresent(seen -> services.states().keep(seen.state()));
                        return Optional.of(List.<Element>copyOf(matches));
                      })
                  .orElseThrow(() -> locating.timedOut(expected));
            });
  }

  @Override
  public Element one() {
    return services
        .guard()
        .observation(
            "find " + selector.description(),
            operation -> {
              Locating.Look look = single(operation);
              services.states().keep(look.state());
              return look.matches().get(0);
            });
  }

  Locating.Look single(Operation operation) {
    Locating locating = start(operation, timeout);
    Locating.Look look =
        locating.until(seen -> seen.filter(Locating.Look::isSingle)).orElseThrow(locating::notOne);
    operation.admit();
    return look;
  }

  @Override
  public Screenshot screenshot() {
    return services
        .guard()
        .observation(
            "screenshot",
            operation -> {
              Locating.Look look = single(operation);
              return ElementImage.capture(
                  services,
                  operation,
                  look.state(),
                  look.state().root(),
                  look.listing(),
                  look.matches().get(0));
            });
  }

  @Override
  public ActResult act(Action... steps) {
    List<Action> actions = List.of(steps);
    Arguments.between("The number of steps", actions.size(), 1, Integer.MAX_VALUE);
    return services
        .guard()
        .control(
            Step.describe(actions), operation -> new LocatorAction(this, operation, actions).run());
  }

  @Override
  public Locator scrollTo(Query row) {
    LazyLocator rows = locate(row);
    return services
        .guard()
        .control(
            "scroll to " + row,
            operation -> {
              new RowScroller(this, rows.selector(), operation).run();
              return rows;
            });
  }

  @Override
  public String toString() {
    return selector.description() + " in " + roots;
  }
}
