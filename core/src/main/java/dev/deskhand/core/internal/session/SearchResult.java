package dev.deskhand.core.internal.session;

import dev.deskhand.ActResult;
import dev.deskhand.Action;
import dev.deskhand.Element;
import dev.deskhand.Matches;
import dev.deskhand.Query;
import dev.deskhand.core.internal.act.Pipeline;
import dev.deskhand.core.internal.act.Step;
import dev.deskhand.core.internal.observe.Observation;
import dev.deskhand.core.internal.observe.Services;
import dev.deskhand.core.internal.search.Search;
import dev.deskhand.core.internal.tree.Item;
import dev.deskhand.core.internal.tree.Lines;
import java.util.Collections;
import java.util.List;

/** The implementation of {@link Matches}. */
final class SearchResult implements Matches {
  private final Services services;
  private final Observation observation;
  private final Query query;
  private final Search search;

  SearchResult(Services services, Observation observation, Query query) {
    this.services = services;
    this.observation = observation;
    this.query = query;
    this.search = new Search(observation.tree(), query);
  }

  @Override
  public List<Element> list() {
    return Collections.unmodifiableList(search.ranked());
  }

  @Override
  public Element first() {
    return list().stream().findFirst().orElseThrow(() -> search.notFound(services::scrub));
  }

  @Override
  public Item one() {
    return search.one(services::scrub);
  }

  @Override
  public ActResult act(Action... steps) {
    List<Action> actions = List.of(steps);
    Item match = one();
    return services
        .guard()
        .control(
            Step.describe(actions),
            operation ->
                new Pipeline(services, operation, false)
                    .run(observation, Step.aimedAt(observation.tree(), match, query, actions)));
  }

  @Override
  public String toString() {
    return count()
        + (count() == 1 ? " match" : " matches")
        + " for "
        + query
        + Lines.list(list(), 20);
  }
}
