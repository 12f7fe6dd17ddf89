package dev.deskhand.core.internal.session;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deskhand.Session;
import dev.deskhand.UiState;
import dev.deskhand.spi.SessionOptions;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.AfterEach;

/** Gives a test a fake desktop, and checks afterwards that every native handle was freed once. */
abstract class OnFakeDesktop {
  final FakeDesktop desktop = new FakeDesktop();
  Session session = desktop.session(options -> options);

  void reopen(UnaryOperator<SessionOptions.Builder> configure) {
    session.close();
    session = desktop.session(configure);
  }

  UiState show(Widget... content) {
    desktop.open(content);
    return session.roots().app("app").observe();
  }

  @AfterEach
  void freesEveryHandle() {
    session.close();
    assertThat(desktop.unreleased).hasValue(0);
  }
}
