package dev.deskhand.linux.internal.x11;

import static dev.deskhand.linux.internal.x11.Rig.await;
import static dev.deskhand.linux.internal.x11.Rig.click;
import static dev.deskhand.linux.internal.x11.Rig.keys;
import static dev.deskhand.spi.Keystroke.typing;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deskhand.DeadlineException;
import dev.deskhand.Delivery;
import dev.deskhand.UnavailableException;
import dev.deskhand.linux.internal.x11.Rig.App;
import dev.deskhand.spi.Deadline;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class FailingServerTest extends OnADesktop {
  private static Deadline soon() {
    return Deadline.after(Duration.ofMillis(200));
  }

  @Test
  void aStoppedServerHangsNoCallAndGetsNoLateInput() throws Exception {
    App app = rig.terminal("typed", "40x10+0+0", "white");
    rig.focus(app.id());
    long server = rig.process("Xvfb").pid();
    rig.signal("STOP", server);

    assertThatThrownBy(() -> rig.display.windows(soon())).isInstanceOf(DeadlineException.class);
    assertThatThrownBy(() -> rig.display.capture(app.id(), soon()))
        .isInstanceOf(DeadlineException.class);
    assertThatThrownBy(() -> X11Display.open(rig.desktop.environment(), () -> {}, soon()))
        .isInstanceOf(DeadlineException.class);
    assertThat(rig.display.deliver(app.id(), keys(typing("late")), soon()).delivery())
        .isEqualTo(Delivery.NOT_SENT);

    rig.signal("CONT", server);
    rig.send(app.id(), keys(typing(".")));
    await().until(app::received, "."::equals);
  }

  @Test
  void closesWhileTheServerIsStopped() throws Exception {
    rig.windows();
    ProcessHandle server = rig.process("Xvfb");
    rig.signal("STOP", server.pid());
    assertThatThrownBy(() -> rig.display.windows(soon())).isInstanceOf(DeadlineException.class);

    rig.display.close();
    String suffix = "-" + rig.display.name();
    await()
        .until(
            () ->
                Thread.getAllStackTraces().keySet().stream()
                    .map(Thread::getName)
                    .noneMatch(name -> name.startsWith("deskhand-x11-") && name.endsWith(suffix)));
    assertThatThrownBy(rig::windows).isInstanceOf(UnavailableException.class);
    rig.desktop.close();
    await().until(() -> !server.isAlive());
  }

  @Test
  void aKilledServerIsReported() throws Exception {
    App app = rig.terminal("typed", "40x10+0+0", "white");
    rig.process("Xvfb").destroyForcibly();

    await().until(() -> !rig.display.isConnected());
    assertThatThrownBy(rig::windows)
        .isInstanceOf(UnavailableException.class)
        .hasMessageContaining("is lost");
    assertThat(rig.deliver(app.id(), click(app.middle())).delivery()).isEqualTo(Delivery.NOT_SENT);
  }
}
