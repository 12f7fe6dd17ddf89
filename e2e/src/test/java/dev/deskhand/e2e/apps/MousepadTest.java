package dev.deskhand.e2e.apps;

import static dev.deskhand.e2e.apps.Use.clickMenu;
import static dev.deskhand.e2e.apps.Use.eventually;
import static dev.deskhand.e2e.apps.Use.on;
import static dev.deskhand.e2e.apps.Use.worked;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.deskhand.Action;
import dev.deskhand.LaunchedProcess;
import dev.deskhand.MouseButton;
import dev.deskhand.Query;
import dev.deskhand.Role;
import dev.deskhand.RootKind;
import dev.deskhand.Roots;
import dev.deskhand.State;
import dev.deskhand.e2e.support.PrivateDesktop;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** GTK 3. */
class MousepadTest {
  @RegisterExtension static final PrivateDesktop desktop = new PrivateDesktop();
  private static final Query TEXT =
      Query.role(Role.EDIT).with(State.MULTI_LINE).with(State.SHOWING);

  @TempDir Path folder;

  @AfterEach
  void endTheApp() {
    desktop.session().launched().forEach(LaunchedProcess::end);
  }

  @Test
  void typesAndUsesTheContextMenuAndSaves() throws IOException {
    Path file = Files.writeString(folder.resolve("note.txt"), "old words");
    Roots app = desktop.session().launch("mousepad", "--disable-server", file.toString());
    assertThat(on(app, TEXT.withValue("old words")).one().is(State.EDITABLE)).isTrue();

    on(app, TEXT).act(Action.click(MouseButton.RIGHT));
    on(app.kind(RootKind.MENU), Query.role(Role.MENU_ITEM).named("Select All").with(State.SHOWING))
        .act(Action.click());
    on(app.title("note.txt"), TEXT).act(Action.type("Grüße"));
    clickMenu(app, "File", "Save");

    eventually().untilAsserted(() -> assertThat(file).content(UTF_8).isEqualTo("Grüße"));
  }

  @Test
  void replacesInAllDocumentsThroughADialog() throws IOException {
    Path first = Files.writeString(folder.resolve("first.txt"), "a cat");
    Path second = Files.writeString(folder.resolve("second.txt"), "cat and cat");
    Roots app = desktop.session().launch("mousepad", "--disable-server", "" + first, "" + second);
    on(app, TEXT.withValue("cat and cat")).one();

    clickMenu(app, "Search", "Find and Replace");
    worked(on(app, field("Search for")), Action.setText("cat"));
    worked(on(app, field("Replace with")), Action.setText("dog"));
    worked(on(app, Role.CHECK_BOX, "Replace all in"), Action.check());
    worked(
        on(app, Query.role(Role.COMBO_BOX).withValue("Document")), Action.select("All Documents"));
    on(app, Query.button("Replace All").with(State.ENABLED)).act();
    on(app, TEXT.withValue("dog and dog")).one();
    clickMenu(app, "File", "Save All");

    eventually()
        .untilAsserted(
            () -> {
              assertThat(first).hasContent("a dog");
              assertThat(second).hasContent("dog and dog");
            });
  }

  private static Query field(String label) {
    return Query.role(Role.EDIT).inside(Query.role(Role.COMBO_BOX).named(label));
  }
}
