package dev.deskhand.internal;

import dev.deskhand.ActResult;
import dev.deskhand.Action;
import dev.deskhand.Condition;
import dev.deskhand.Element;
import dev.deskhand.ElementRef;
import dev.deskhand.Matches;
import dev.deskhand.Page;
import dev.deskhand.Query;
import dev.deskhand.Screenshot;
import dev.deskhand.StateId;
import dev.deskhand.TextPage;
import dev.deskhand.UiState;
import java.util.List;

/** The engine's side of a {@link StateId}, through which an immutable {@link UiState} can act. */
public interface StateHandle extends StateId {
  Element element(String ref);

  Matches search(Query query);

  String outline();

  String expand(ElementRef ref, int depth);

  String inspect(ElementRef ref);

  TextPage readText(ElementRef ref, int offset, int maxLength);

  UiState load(ElementRef ref);

  UiState refresh();

  ActResult act(List<Action> steps);

  UiState waitFor(Condition condition);

  Screenshot screenshot(ElementRef ref);

  Page page();
}
