package dev.deskhand.macos.internal;

import dev.deskhand.DeadlineException;
import dev.deskhand.UnavailableException;
import dev.deskhand.spi.Deadline;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Runs native work on daemon threads. A message to an app cannot be interrupted, so the caller
 * waits here instead, where it can.
 */
final class Workers implements AutoCloseable {
  /** How long an app may take over one message before it counts as hung. */
  private static final Duration PATIENCE = Duration.ofSeconds(3);

  /** How long abandoned work gets to let go of keys and buttons. */
  private static final Duration GRACE = Duration.ofMillis(200);

  private final ExecutorService threads =
      Executors.newCachedThreadPool(
          task -> {
            Thread thread = new Thread(task, "deskhand-macos");
            thread.setDaemon(true);
            return thread;
          });

  /** Runs work until it ends, time runs out or the caller is interrupted. */
  <T> T run(Deadline deadline, Function<Call, T> work) {
    return run(deadline, work, unused -> {});
  }

  /** Also gives {@code discard} a result that comes too late. */
  <T> T run(Deadline deadline, Function<Call, T> work, Consumer<T> discard) {
    if (Thread.currentThread().isInterrupted()) {
      throw new DeadlineException("Interrupted before asking macOS");
    }
    CompletableFuture<T> result = new CompletableFuture<>();
    Future<?> task = submit(deadline, PATIENCE, work, result);
    try {
      return await(result, deadline).orElseThrow(Workers::timeRanOut);
    } catch (DeadlineException e) {
      task.cancel(true);
      result
          .thenAccept(discard)
          .handle((nothing, failure) -> true)
          .completeOnTimeout(false, GRACE.toMillis(), TimeUnit.MILLISECONDS)
          .join();
      throw e;
    }
  }

  /** Starts work that ends by itself. */
  <T> CompletableFuture<T> start(Deadline deadline, Duration patience, Function<Call, T> work) {
    CompletableFuture<T> result = new CompletableFuture<>();
    Future<?> unused = submit(deadline, patience, work, result);
    return result;
  }

  /** Returns the result, or empty if it is not there by the deadline. Throws what the work did. */
  static <T> Optional<T> await(Future<T> result, Deadline deadline) {
    try {
      return Optional.of(result.get(deadline.remainingNanos(), TimeUnit.NANOSECONDS));
    } catch (TimeoutException e) {
      return Optional.empty();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new DeadlineException("Interrupted while waiting for macOS", e);
    } catch (ExecutionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
    }
  }

  private static DeadlineException timeRanOut() {
    return new DeadlineException("Time ran out while waiting for macOS");
  }

  private <T> Future<?> submit(
      Deadline deadline, Duration patience, Function<Call, T> work, CompletableFuture<T> result) {
    try {
      return threads.submit(
          () -> {
            try {
              T value;
              try (Call call = new Call(deadline, patience)) {
                value = work.apply(call);
              }
              result.complete(value);
            } catch (RuntimeException | Error e) {
              result.completeExceptionally(e);
            }
          });
    } catch (RejectedExecutionException e) {
      throw new UnavailableException("The session is closed", e);
    }
  }

  @Override
  public void close() {
    threads.shutdownNow();
    try {
      boolean unused = threads.awaitTermination(GRACE.toMillis(), TimeUnit.MILLISECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
