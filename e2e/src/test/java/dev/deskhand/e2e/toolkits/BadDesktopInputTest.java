package dev.deskhand.e2e.toolkits;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deskhand.Action;
import dev.deskhand.AmbiguousException;
import dev.deskhand.InvalidRequestException;
import dev.deskhand.NotFoundException;
import dev.deskhand.Session;
import dev.deskhand.UnavailableException;
import dev.deskhand.e2e.contract.Controls;
import dev.deskhand.e2e.support.Fixture;
import dev.deskhand.e2e.support.PrivateDesktop;
import dev.deskhand.e2e.support.Toolkit;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** Bad input that concerns a whole desktop. What concerns one app is in the contract suite. */
class BadDesktopInputTest {
  @RegisterExtension static final PrivateDesktop desktop = new PrivateDesktop();
  private static Fixture first;
  private static Fixture second;

  @BeforeAll
  static void launchTwoOfTheSame() {
    first = Toolkit.GTK3.launch(desktop.session());
    second = Toolkit.GTK3.launch(desktop.session());
    first.roots().observe();
    second.roots().observe();
  }

  @Test
  void noDisplay() {
    Map<String, String> none =
        Map.of("DISPLAY", "", "WAYLAND_DISPLAY", "", "DBUS_SESSION_BUS_ADDRESS", "");

    assertThatThrownBy(() -> desktop.join().environment(none).open())
        .isInstanceOf(UnavailableException.class)
        .hasMessageContainingAll("DISPLAY", "privateDesktop");
  }

  @Test
  void noBus(@TempDir Path empty) {
    String dead = "unix:path=" + empty.resolve("bus");
    Map<String, String> none = Map.of("DBUS_SESSION_BUS_ADDRESS", dead, "AT_SPI_BUS_ADDRESS", dead);

    assertThatThrownBy(() -> desktop.join().environment(none).open())
        .isInstanceOf(UnavailableException.class)
        .hasMessageContainingAll("accessibility", empty.toString());
  }

  @Test
  void noSuchProgram() {
    assertThatThrownBy(() -> desktop.session().launch("no-such-program"))
        .isInstanceOf(NotFoundException.class)
        .hasMessageContaining("no-such-program");
  }

  @Test
  void noSuchAppListsThoseThatAreThere() {
    try (Session impatient = desktop.join().waitTimeout(Duration.ofMillis(500)).open()) {
      assertThatThrownBy(() -> impatient.roots().app("gtk3-fixtur").observe())
          .isInstanceOf(NotFoundException.class)
          .hasMessageContaining("gtk3-fixture");
    }
  }

  @Test
  void aFilterThatMatchesTwoProcessesNamesBoth() {
    assertThatThrownBy(() -> desktop.session().roots().app("gtk3-fixture").observe())
        .isInstanceOf(AmbiguousException.class)
        .hasMessageContainingAll(pid(first), pid(second));
  }

  @Test
  void badKeySyntaxTypesNothing() {
    var log = first.log().fromNow();

    assertThatThrownBy(() -> first.roots().locate(Controls.CITY).act(Action.keys("abc{ENTRE}")))
        .isInstanceOf(InvalidRequestException.class)
        .hasMessageContaining("ENTER");

    first.roots().locate(Controls.NOTHING).act();
    log.await("press Nothing");
    assertThat(log.lines()).containsExactly("press Nothing");
  }

  private static String pid(Fixture fixture) {
    return String.valueOf(fixture.roots().list().get(0).pid());
  }
}
