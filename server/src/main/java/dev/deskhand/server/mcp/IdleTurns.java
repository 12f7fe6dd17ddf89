package dev.deskhand.server.mcp;

import dev.deskhand.Session;
import dev.deskhand.Turn;
import java.time.Duration;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import reactor.core.Disposable;
import reactor.core.Disposables;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Schedulers;

/** MCP does not say where an agent's turn ends, so a pause between calls stands for that. */
final class IdleTurns implements AutoCloseable {
  private final Supplier<Session> session;
  private final Duration pause;
  private final Disposable.Swap timer = Disposables.swap();
  private @Nullable Turn turn;
  private int running;

  IdleTurns(Supplier<Session> session, Duration pause) {
    this.session = session;
    this.pause = pause;
  }

  synchronized Session sessionInTurn() {
    Session open = session.get();
    if (turn == null) {
      turn = open.beginTurn();
    }
    return open;
  }

  synchronized void callBegan() {
    running++;
  }

  synchronized void callEnded() {
    running--;
    timer.update(Mono.delay(pause, Schedulers.boundedElastic()).subscribe(tick -> endIfIdle()));
  }

  private synchronized void endIfIdle() {
    Turn ending = turn;
    if (running == 0 && ending != null) {
      turn = null;
      ending.close();
    }
  }

  @Override
  public void close() {
    timer.dispose();
  }
}
