package dev.deskhand.core.internal.session;

import static dev.deskhand.core.internal.session.Widget.button;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deskhand.AmbiguousException;
import dev.deskhand.DeadlineException;
import dev.deskhand.Desktop;
import dev.deskhand.NotFoundException;
import dev.deskhand.Registration;
import dev.deskhand.Session;
import dev.deskhand.StaleStateException;
import dev.deskhand.UiState;
import dev.deskhand.UnavailableException;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class RootsTest extends OnFakeDesktop {
  @Test
  void observesAModalDialogBeforeItsOwnerAndTheFrontmostWithNoFilter() {
    desktop.open("Editor", 1, "Sure?", true, button("Yes"));
    desktop.open("Editor", 1, "notes.txt", false, button("Save"));
    desktop.open("Clock", 2, "Time", false, button("Stop"));
    assertThat(session.roots().app("EDITOR").observe().root().title()).isEqualTo("Sure?");
    assertThat(session.roots().title("NOTES").observe().root().title()).isEqualTo("notes.txt");
    assertThat(session.roots().observe().root().app()).isEqualTo("Clock");
  }

  @Test
  void saysWhatIsOpenWhenNothingOrTooMuchMatches() {
    desktop.open("editor", 1, "a.txt", false, button("Save"));
    desktop.open("editor", 2, "b.txt", false, button("Save"));
    assertThatThrownBy(() -> session.roots().app("edit").observe())
        .isInstanceOf(NotFoundException.class)
        .hasMessageContainingAll("app \"edit\"", "a.txt", "b.txt");
    assertThatThrownBy(() -> session.roots().app("editor").observe())
        .isInstanceOf(AmbiguousException.class)
        .hasMessageContainingAll("pid 1", "pid 2");
  }

  @Test
  void opensWithoutADesktopOnlyIfAskedTo() {
    desktop.connected = false;
    assertThatThrownBy(() -> desktop.session(options -> options))
        .isInstanceOf(UnavailableException.class)
        .hasMessage("There is no display.");
    reopen(options -> options.failOnStartupError(false));
    assertThatThrownBy(() -> session.roots().list())
        .isInstanceOf(UnavailableException.class)
        .hasMessage("There is no display.");
  }

  @Test
  void reconnectingMakesOlderStatesStale() {
    UiState before = show(button("Go"));
    desktop.connected = false;
    assertThatThrownBy(() -> before.search("Go").act())
        .isInstanceOf(StaleStateException.class)
        .hasMessageContaining("connection");
    session.roots().observe().search("Go").act();
    assertThat(desktop.log).containsExactly("pressed Go");
  }

  @Test
  void backsOffBetweenAttemptsToReconnect() {
    reopen(
        options ->
            options
                .reconnectInitialDelay(Duration.ofHours(1))
                .reconnectMaxDelay(Duration.ofHours(1)));
    desktop.connected = false;
    desktop.canReconnect = false;
    assertThatThrownBy(() -> session.roots().observe())
        .isInstanceOf(UnavailableException.class)
        .hasMessageContainingAll("still down", "next attempt");
    assertThat(desktop.reconnects).hasValue(1);
  }

  @Test
  void givesUpReconnectingAfterTheLastAttempt() {
    reopen(
        options ->
            options
                .reconnectInitialDelay(Duration.ZERO)
                .reconnectMaxAttempts(3)
                .waitTimeout(Duration.ofMinutes(1)));
    desktop.connected = false;
    desktop.canReconnect = false;
    assertThatThrownBy(() -> session.roots().observe())
        .isInstanceOf(UnavailableException.class)
        .hasMessageContaining("no more are made");
    assertThat(desktop.reconnects).hasValue(3);
  }

  @Test
  void anInterruptEndsAWaitAndStaysSet() {
    Thread.currentThread().interrupt();
    assertThatThrownBy(() -> session.roots().app("none").observe())
        .isInstanceOf(DeadlineException.class)
        .hasMessageContaining("interrupted");
    assertThat(Thread.interrupted()).isTrue();
  }

  @Test
  void aBoundSessionIsTheDefaultUntilItIsUnbound() {
    Session other = desktop.session(options -> options);
    try (Registration outer = Desktop.bind(session)) {
      try (other;
          Registration inner = Desktop.bind(other)) {
        assertThat(Desktop.session()).isSameAs(other);
      }
      assertThat(Desktop.session()).isSameAs(session);
    }
  }

  @Test
  void aClosedSessionRefusesCalls() {
    session.close();
    assertThatThrownBy(() -> session.roots().list())
        .isInstanceOf(UnavailableException.class)
        .hasMessageContaining("closed");
  }
}
