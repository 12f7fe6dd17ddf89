package dev.deskhand.e2e.apps;

import static dev.deskhand.e2e.apps.Use.on;
import static org.assertj.core.api.Assertions.assertThat;

import dev.deskhand.Element;
import dev.deskhand.Mode;
import dev.deskhand.Query;
import dev.deskhand.Role;
import dev.deskhand.Roots;
import dev.deskhand.State;
import dev.deskhand.UiState;
import dev.deskhand.e2e.support.PrivateDesktop;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** GTK 4 gives the text of a masked entry to whoever asks, and calls it a plain text field. */
class MaskedEntryTest {
  @RegisterExtension static final PrivateDesktop desktop = new PrivateDesktop();

  @Test
  void neverReadsWhatAnEntryHides() {
    Roots app = Strain.script(desktop.session(), "masked_fixture.py").roots();
    String plain = on(app, Query.role(Role.EDIT).withValue("Paris")).one().identity();
    UiState ui = app.observe(Mode.SEMANTIC);

    assertThat(ui.search(Query.role(Role.EDIT)).first().is(State.PASSWORD)).isTrue();
    for (Element element : ui.elements()) {
      assertThat(ui.inspect(element.ref()) + element.value()).doesNotContain("hunter2");
    }
    assertThat(ui.readText(ui.tree().ref())).contains("Paris").doesNotContain("hunter2");

    on(app, Query.button("Hide")).act();
    assertThat(on(app, Query.identity(plain).with(State.PASSWORD)).one().value()).isEmpty();
  }
}
