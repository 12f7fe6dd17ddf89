package example;

import dev.deskhand.Action;
import dev.deskhand.Condition;
import dev.deskhand.Desktop;
import dev.deskhand.Mode;
import dev.deskhand.Query;
import dev.deskhand.Role;
import dev.deskhand.State;
import dev.deskhand.UiState;
import java.time.Duration;

/** Find, observe, search and act on the desktop that the environment names; then OCR. */
public final class Chain {
  static final String TEXT = "Written from outside";
  static final String DONE = "The chain worked";

  private Chain() {}

  public static void main(String[] arguments) {
    Duration patience = Duration.ofSeconds(30);
    Query unsaved = Query.role(Role.WINDOW).containing("*");
    UiState state = Desktop.roots().app("mousepad").observe();
    UiState saved =
        state
            .search(Query.role(Role.EDIT).with(State.FOCUSED))
            .act(Action.type(TEXT).expect(Condition.appears(unsaved).within(patience)))
            .then()
            .act(Action.keys("{MOD+S}").expect(Condition.gone(unsaved).within(patience)))
            .then();
    saved.root().observe(Mode.VISUAL).search("outside").first();
    System.out.println(DONE);
  }
}
