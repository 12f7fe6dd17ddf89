package dev.deskhand.e2e.macos;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deskhand.ActResult;
import dev.deskhand.Delivery;
import dev.deskhand.Desktop;
import dev.deskhand.Outcome;
import dev.deskhand.Query;
import dev.deskhand.Session;
import dev.deskhand.e2e.contract.Controls;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;

/** Gives each test a session, and checks that it leaves no object, key or button behind. */
@Tag("macos")
abstract class OnTheDouble {
  static final Query NAME = Controls.NAME;
  static final Query SAVE = Controls.SAVE;

  Session session;

  @BeforeEach
  final void open() {
    session = MacDouble.asOnAMac(Desktop::open);
  }

  @AfterEach
  final void close() {
    List.of("trusted", "screen_recording", "window_server").forEach(name -> MacDouble.set(name, 1));
    MacDouble.set("layout", 0);
    session.close();
    MacDouble.assertNothingIsLeft();
  }

  final MacDouble.Played launch(String kind) {
    return MacDouble.launch(session, kind);
  }

  static void assertNotSent(ActResult result, String reason) {
    assertThat(result.outcome()).as("%s", result).isEqualTo(Outcome.DIDNT);
    assertThat(result.delivery()).as("%s", result).isEqualTo(Delivery.NOT_SENT);
    assertThat(result.reason()).contains(reason);
  }
}
