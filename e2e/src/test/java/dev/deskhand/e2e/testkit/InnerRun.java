package dev.deskhand.e2e.testkit;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;
import org.junit.platform.launcher.listeners.TestExecutionSummary;

/** A JUnit run inside a test, of classes that may be meant to fail. */
record InnerRun(long passed, List<Throwable> failures) {
  /** Keeps such classes out of the outer run. */
  static final String TAG = "inner";

  static InnerRun of(Map<String, String> settings, Class<?>... classes) {
    SummaryGeneratingListener listener = new SummaryGeneratingListener();
    LauncherFactory.create()
        .execute(
            LauncherDiscoveryRequestBuilder.request()
                .selectors(Arrays.stream(classes).map(DiscoverySelectors::selectClass).toList())
                .configurationParameters(settings)
                .build(),
            listener);
    TestExecutionSummary summary = listener.getSummary();
    return new InnerRun(
        summary.getTestsSucceededCount(),
        summary.getFailures().stream().map(TestExecutionSummary.Failure::getException).toList());
  }
}
