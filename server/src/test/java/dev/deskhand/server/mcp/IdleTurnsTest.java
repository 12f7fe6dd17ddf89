package dev.deskhand.server.mcp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.deskhand.Session;
import dev.deskhand.Turn;
import java.lang.reflect.Proxy;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;

class IdleTurnsTest {
  private final List<String> events = new CopyOnWriteArrayList<>();
  private final Session session =
      (Session)
          Proxy.newProxyInstance(
              getClass().getClassLoader(),
              new Class<?>[] {Session.class},
              (proxy, method, arguments) -> {
                events.add(method.getName());
                return (Turn) () -> events.add("end");
              });

  @Test
  void aTurnLastsUntilAPauseWithNoCallRunning() {
    try (IdleTurns turns = new IdleTurns(() -> session, Duration.ofMillis(1))) {
      turns.callBegan();
      turns.callBegan();
      turns.sessionInTurn();
      turns.sessionInTurn();
      turns.callEnded();
      await().during(Duration.ofMillis(100)).until(() -> events.equals(List.of("beginTurn")));
      turns.callEnded();
      await().until(() -> events.contains("end"));
      turns.callBegan();
      turns.sessionInTurn();
      assertThat(events).containsExactly("beginTurn", "end", "beginTurn");
    }
  }
}
