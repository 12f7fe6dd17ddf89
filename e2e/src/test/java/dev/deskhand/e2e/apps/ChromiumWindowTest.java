package dev.deskhand.e2e.apps;

import static dev.deskhand.e2e.apps.Use.eventually;
import static dev.deskhand.e2e.apps.Use.on;
import static dev.deskhand.e2e.apps.Use.worked;
import static org.assertj.core.api.Assertions.assertThat;

import dev.deskhand.Action;
import dev.deskhand.LaunchedProcess;
import dev.deskhand.Query;
import dev.deskhand.Role;
import dev.deskhand.Roots;
import dev.deskhand.e2e.support.PrivateDesktop;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** Chromium as a desktop app, through AT-SPI and not its debugging protocol. */
class ChromiumWindowTest {
  @RegisterExtension static final PrivateDesktop desktop = new PrivateDesktop();

  /** The page reports through its title, which the window manager shows. */
  private static final String PAGE =
      """
      <title>Form</title><body oninput="document.title = [who.value, colour.value, size.value]">
      <label>Name <input id=who></label> <input type=password aria-label=Secret value=hunter2>
      <select id=colour aria-label=Colour><option>Red<option>Green</select>
      <input id=size type=range aria-label=Size value=20>
      <div style="height: 3000px"></div><button onclick="document.title = 'Clicked'">Far</button>
      """;

  @TempDir Path folder;

  @AfterEach
  void endTheApp() {
    desktop.session().launched().forEach(LaunchedProcess::end);
  }

  @Test
  void fillsInAFormAtTwiceTheScale() throws IOException {
    List<String> arguments =
        new ArrayList<>(
            List.of(
                "--force-device-scale-factor=2",
                "--window-position=60,40",
                "--window-size=700,450",
                "--no-first-run",
                "--disable-gpu",
                "--disable-background-networking",
                "--disable-component-update",
                "--user-data-dir=" + desktop.session().environment().get("HOME") + "/chromium",
                Files.writeString(folder.resolve("form.html"), PAGE).toUri().toString()));
    if (System.getProperty("user.name").equals("root")) {
      arguments.add("--no-sandbox");
    }
    Roots app = desktop.session().launch("chromium", arguments.toArray(String[]::new));

    assertThat(on(app, Role.EDIT, "Secret").one().value()).isEmpty();
    worked(on(app, Role.EDIT, "Name"), Action.setText("Ada"));
    worked(on(app, Role.COMBO_BOX, "Colour"), Action.select("Green"));
    worked(on(app, Role.SLIDER, "Size"), Action.setRange(70));
    eventually().until(() -> !app.title("Ada,Green,70").list().isEmpty());

    on(app, Query.button("Far")).act(Action.click());
    eventually().until(() -> !app.title("Clicked").list().isEmpty());
  }
}
