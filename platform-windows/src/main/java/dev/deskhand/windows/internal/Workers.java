package dev.deskhand.windows.internal;

import com.sun.jna.platform.win32.Ole32;
import dev.deskhand.DeadlineException;
import dev.deskhand.UnavailableException;
import dev.deskhand.spi.Deadline;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * The threads that make native calls. They are in COM's multithreaded apartment and see physical
 * pixels, whatever the caller's thread is set to; and when an app hangs, it holds one of them and
 * not the caller.
 */
final class Workers {
  private static final int MAX_THREADS = 256;
  private static final System.Logger LOG = System.getLogger(Workers.class.getName());

  private final ThreadPoolExecutor pool;

  /** Releases in the background, in order. Its thread also keeps the apartment alive. */
  private final ExecutorService releaser = Executors.newSingleThreadExecutor(Workers::thread);

  Workers() {
    release(() -> {});
    pool =
        new ThreadPoolExecutor(
            1, MAX_THREADS, 30, TimeUnit.SECONDS, new SynchronousQueue<>(), Workers::thread);
  }

  private static Thread thread(Runnable work) {
    Thread thread =
        new Thread(
            () -> {
              Win32.usePhysicalPixels();
              Ole32.INSTANCE.CoInitializeEx(null, Win.COINIT_MULTITHREADED);
              try {
                work.run();
              } finally {
                Ole32.INSTANCE.CoUninitialize();
              }
            },
            "deskhand-windows");
    thread.setDaemon(true);
    return thread;
  }

  <T> CompletableFuture<T> start(Supplier<T> work) {
    try {
      return CompletableFuture.supplyAsync(work, pool);
    } catch (RejectedExecutionException e) {
      throw new UnavailableException(
          pool.isShutdown()
              ? "The session has been closed"
              : MAX_THREADS + " calls are waiting for apps that do not answer. End those apps.",
          e);
    }
  }

  /** Runs work that holds nothing once it has returned. */
  <T> T call(String what, Deadline deadline, Supplier<T> work) {
    return call(what, deadline, job -> work.get(), late -> {});
  }

  /** Runs work, and hands its result to {@code discard} if that comes too late for the caller. */
  <T> T call(String what, Deadline deadline, Function<Job, T> work, Consumer<T> discard) {
    Job job = new Job();
    CompletableFuture<T> result = start(() -> work.apply(job));
    try {
      return await(result, deadline)
          .orElseThrow(() -> new DeadlineException("Time ran out while " + what));
    } catch (DeadlineException e) {
      job.abandon();
      CompletableFuture<?> unused = result.thenAccept(discard);
      throw e;
    }
  }

  /** Returns the result, or nothing at the deadline. Throws what the work threw. */
  static <T> Optional<T> await(Future<T> result, Deadline deadline) {
    try {
      return Optional.of(result.get(deadline.remainingNanos(), TimeUnit.NANOSECONDS));
    } catch (TimeoutException e) {
      return Optional.empty();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new DeadlineException("Interrupted while waiting for Windows", e);
    } catch (ExecutionException e) {
      if (e.getCause() instanceof RuntimeException cause) {
        throw cause;
      }
      throw new UnavailableException("A call to Windows failed: " + e.getCause(), e.getCause());
    }
  }

  void release(Runnable release) {
    try {
      releaser.execute(release);
    } catch (RejectedExecutionException e) {
      LOG.log(System.Logger.Level.TRACE, "Closing has released it already", e);
    }
  }

  /**
   * Takes no more work, and runs {@code last} once that in progress has ended, so that no object is
   * released in mid-call. Waits for it until the deadline; after that it goes on in the background.
   */
  void close(Runnable last, Deadline deadline) {
    pool.shutdown();
    release(
        () -> {
          awaitEnd(pool, Long.MAX_VALUE);
          last.run();
        });
    releaser.shutdown();
    awaitEnd(releaser, deadline.remainingNanos());
  }

  private static void awaitEnd(ExecutorService threads, long nanos) {
    try {
      threads.awaitTermination(nanos, TimeUnit.NANOSECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
