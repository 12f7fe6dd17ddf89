package dev.deskhand.core.internal.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.deskhand.LaunchedProcess;
import dev.deskhand.NotFoundException;
import dev.deskhand.Root;
import dev.deskhand.Roots;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

@EnabledOnOs({OS.LINUX, OS.MAC})
class LaunchTest extends OnFakeDesktop {
  @Test
  void aMissingProgramIsNamed() {
    assertThatThrownBy(() -> session.launch("no-such-program"))
        .isInstanceOf(NotFoundException.class)
        .hasMessageContaining("no-such-program");
  }

  @Test
  void anAppThatDiesAtOnceIsReportedWithItsOutput() {
    Roots app = session.launch("sh", "-c", "echo cannot open display >&2; exit 3");
    assertThatThrownBy(app::observe)
        .isInstanceOf(NotFoundException.class)
        .hasMessageContainingAll("code 3", "cannot open display");
  }

  @Test
  void findsAndEndsChildrenEvenIfTheyIgnoreTheRequest() {
    reopen(options -> options.cleanupGrace(Duration.ofMillis(50)));
    Roots app = session.launch("sh", "-c", "trap '' TERM; sleep 600 & echo $!; wait");
    LaunchedProcess shell = session.launched().get(0);
    await().until(() -> shell.output().endsWith("\n"));
    ProcessHandle child = ProcessHandle.of(Long.parseLong(shell.output().strip())).orElseThrow();
    desktop.open("sleep", child.pid(), "Child", false, Widget.label("zzz"));
    desktop.open("other", ProcessHandle.current().pid(), "Not ours", false);
    assertThat(app.list()).extracting(Root::title).containsExactly("Child");
    session.close();
    assertThat(shell.exitCode()).isPresent();
    assertThat(child.info().command()).isEmpty();
  }
}
