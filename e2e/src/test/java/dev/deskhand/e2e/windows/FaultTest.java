package dev.deskhand.e2e.windows;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.deskhand.DeadlineException;
import dev.deskhand.Delivery;
import dev.deskhand.Query;
import dev.deskhand.Role;
import dev.deskhand.Root;
import dev.deskhand.UnavailableException;
import dev.deskhand.e2e.support.Checkout;
import dev.deskhand.e2e.support.Fixture;
import dev.deskhand.spi.Backend;
import dev.deskhand.spi.Command;
import dev.deskhand.spi.Deadline;
import dev.deskhand.spi.Node;
import dev.deskhand.spi.ReadLimits;
import dev.deskhand.spi.Receipt;
import dev.deskhand.spi.RootInfo;
import dev.deskhand.spi.Verb;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

/** Apps that hang or turn calls away. */
class FaultTest extends WithDouble {
  private static final int RPC_E_SERVERCALL_RETRYLATER = 0x8001010A;
  private static final int E_ACCESSDENIED = 0x80070005;

  @Test
  void aBusyAppIsAskedAgainAndADenialIsExplained() {
    Fixture app = Programs.hazard(session, "form", 0);
    uia.fail(RPC_E_SERVERCALL_RETRYLATER, 5);
    assertThat(observe(app).search(Query.button("Save")).count()).isOne();

    uia.fail(E_ACCESSDENIED, 1);
    assertThatThrownBy(() -> observe(app))
        .isInstanceOf(UnavailableException.class)
        .hasMessageContaining("administrator");
  }

  @Test
  void aFrozenAppIsFlaggedAndHoldsNoCallerAndNoOtherApp() throws IOException {
    Path log = Checkout.newLog("win32-frozen");
    Fixture other = Programs.hazard(session, "form", 0);
    Fixture app = Programs.hazard(session, "traps", 0, log);
    try (Seam seam = new Seam()) {
      Backend backend = seam.backend;
      RootInfo root = seam.root(app.roots());
      ReadLimits limits = ReadLimits.builder().build();
      Node top = backend.read(root, limits, Seam.soon());

      CompletableFuture<Receipt> freezing = new CompletableFuture<>();
      Thread caller =
          new Thread(
              () -> freezing.complete(backend.deliver(root, press(top, "Freeze"), Seam.soon())));
      caller.start();
      app.log().await("frozen");
      caller.interrupt();
      assertThat(freezing.join().delivery()).isEqualTo(Delivery.UNCERTAIN);

      assertThat(app.roots().list()).extracting(Root::isResponding).containsExactly(false);
      assertThat(observe(other).search(Query.button("Save")).count()).isOne();
      assertThatThrownBy(() -> backend.read(root, limits, briefly()))
          .isInstanceOf(DeadlineException.class);
      assertThat(backend.deliver(root, press(top, "Remove"), briefly()).delivery())
          .isEqualTo(Delivery.NOT_SENT);

      Files.createFile(Path.of(log + ".thaw"));
      await().until(() -> app.roots().list().get(0).isResponding());
      backend.deliver(root, press(top, "Over"), Seam.soon());
      app.log().await("press Over");
    }
    assertThat(app.log().lines()).as("what was not sent stays so").doesNotContain("press Remove");
  }

  private static Deadline briefly() {
    return Deadline.after(Duration.ofMillis(300));
  }

  private static Command press(Node top, String button) {
    return Command.builder(Verb.PRESS).target(Seam.child(top, Role.BUTTON, button)).build();
  }
}
