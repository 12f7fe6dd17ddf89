package dev.deskhand.e2e.windows;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deskhand.ActResult;
import dev.deskhand.Delivery;
import dev.deskhand.Desktop;
import dev.deskhand.Mode;
import dev.deskhand.Outcome;
import dev.deskhand.Query;
import dev.deskhand.Role;
import dev.deskhand.Session;
import dev.deskhand.UiState;
import dev.deskhand.e2e.support.Fixture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;

/** Gives each test a session on the double, and then checks that no COM object is left. */
@Tag("windows")
abstract class WithDouble {
  UiaDouble uia;
  Session session;

  @BeforeEach
  void open() {
    uia = UiaDouble.install();
    session = Desktop.open();
  }

  @AfterEach
  void close() {
    try (UiaDouble last = uia) {
      session.close();
    }
  }

  static UiState observe(Fixture app) {
    return app.roots().observe(Mode.SEMANTIC);
  }

  static Query field(String label) {
    return Query.role(Role.EDIT).named(label);
  }

  static void assertNotSent(ActResult result, String reason) {
    assertThat(result.delivery()).as("%s", result).isEqualTo(Delivery.NOT_SENT);
    assertThat(result.outcome()).isEqualTo(Outcome.DIDNT);
    assertThat(result.reason()).contains(reason);
  }
}
