package dev.deskhand.e2e.apps;

import static dev.deskhand.e2e.apps.Use.clickMenu;
import static dev.deskhand.e2e.apps.Use.eventually;
import static dev.deskhand.e2e.apps.Use.on;
import static dev.deskhand.e2e.apps.Use.worked;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.deskhand.Action;
import dev.deskhand.Locator;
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
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** Qt. */
class FeatherPadTest {
  @RegisterExtension static final PrivateDesktop desktop = new PrivateDesktop();
  private static final Query TEXT =
      Query.role(Role.EDIT).with(State.MULTI_LINE).with(State.SHOWING);

  @TempDir static Path folder;
  private static Path file;
  private static Roots app;

  @BeforeAll
  static void launch() throws IOException {
    file = Files.writeString(folder.resolve("note.txt"), "old words");
    app = desktop.session().launch("featherpad", "--standalone", file.toString());
    on(app, TEXT.withValue("old words").with(State.EDITABLE)).one();
  }

  @Test
  void setsTextAndSavesFromTheMenu() {
    worked(on(app, TEXT), Action.setText("a😀b\nsecond line"));
    clickMenu(app, "File", "Save");

    eventually()
        .untilAsserted(() -> assertThat(file).content(UTF_8).isEqualTo("a😀b\nsecond line\n"));
  }

  @Test
  void usesTheContextMenu() {
    worked(on(app, TEXT), Action.setText("to be replaced"));

    on(app, TEXT).act(Action.click(MouseButton.RIGHT));
    on(app.kind(RootKind.MENU), Query.role(Role.MENU_ITEM).named("Select All").with(State.SHOWING))
        .act(Action.click());
    on(app.title("note.txt"), TEXT).act(Action.type("new"), Action.keys("{MOD+S}"));

    eventually().untilAsserted(() -> assertThat(file).hasContent("new"));
  }

  @Test
  void movesTheTabsWithAComboBoxInADialog() {
    Locator tab = on(app, Query.role(Role.TAB_ITEM).containing("note.txt"));
    assertThat(top(tab)).isLessThan(top(on(app, TEXT)));

    clickMenu(app, "Options", "Preferences");
    worked(on(app, Query.role(Role.COMBO_BOX).withValue("North")), Action.select("South"));
    on(app.title("Preferences"), Query.button("Close")).act();

    eventually().until(() -> app.title("Preferences").list().isEmpty());
    eventually().until(() -> top(tab) > top(on(app, TEXT)));
  }

  private static int top(Locator locator) {
    return locator.one().bounds().orElseThrow().y();
  }
}
