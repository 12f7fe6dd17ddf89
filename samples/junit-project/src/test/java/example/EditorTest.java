package example;

import static dev.deskhand.testkit.DesktopAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import dev.deskhand.Action;
import dev.deskhand.Condition;
import dev.deskhand.Locator;
import dev.deskhand.Query;
import dev.deskhand.Role;
import dev.deskhand.Roots;
import dev.deskhand.Session;
import dev.deskhand.State;
import dev.deskhand.testkit.DesktopTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@DesktopTest
class EditorTest {
  private Path file;
  private Roots editor;
  private Locator text;

  @BeforeEach
  void openAFile(Session session, @TempDir Path folder) throws IOException {
    file = Files.writeString(folder.resolve("notes.txt"), "Buy milk");
    editor = session.launch("mousepad", "--disable-server", file.toString());
    text = editor.locate(Query.role(Role.EDIT).with(State.MULTI_LINE));
    assertThat(text).hasValue("Buy milk");
  }

  @Test
  void savesWhatWasTyped() {
    // Mousepad marks unsaved changes with a star in its title.
    Query unsaved = Query.role(Role.WINDOW).containing("*");

    text.act(Action.keys("{END} and tea").expect(Condition.appears(unsaved)));
    text.act(Action.keys("{MOD+S}").expect(Condition.gone(unsaved)));

    assertThat(file).content().isEqualToIgnoringNewLines("Buy milk and tea");
  }

  @Test
  void replacesThroughAMenuAndADialog() {
    editor.locate(Query.role(Role.MENU).named("Search")).act();
    editor.locate(Query.role(Role.MENU_ITEM).named("Find and Replace")).act();
    Locator fields = editor.locate(Query.role(Role.DIALOG)).locate(Query.role(Role.EDIT));
    fields.nth(0).act(Action.setText("milk"));
    fields.nth(1).act(Action.setText("bread"));
    editor.locate(Query.button("Replace")).act();

    assertThat(text).hasValue("Buy bread");
  }
}
