package dev.deskhand.e2e.macos;

import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.discovery.ClassNameFilter;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;
import org.junit.platform.launcher.listeners.TestExecutionSummary;

/** Runs the classes of this package that are named, or else its tests, for scripts/test-macos. */
public final class Runner implements TestExecutionListener {
  private Runner() {}

  public static void main(String[] classes) {
    String here = Runner.class.getPackageName();
    String names = classes.length == 0 ? ".*Test" : String.join("|", classes);
    SummaryGeneratingListener counter = new SummaryGeneratingListener();
    LauncherFactory.create()
        .execute(
            LauncherDiscoveryRequestBuilder.request()
                .selectors(DiscoverySelectors.selectPackage(here))
                .filters(ClassNameFilter.includeClassNamePatterns(here + ".(" + names + ")"))
                .build(),
            counter,
            new Runner());
    TestExecutionSummary summary = counter.getSummary();
    summary.printFailuresTo(new PrintWriter(System.out, true, StandardCharsets.UTF_8), 12);
    long passed = summary.getTestsSucceededCount();
    System.out.println(passed + " passed, " + summary.getTotalFailureCount() + " failed");
    System.exit(passed > 0 && summary.getTotalFailureCount() == 0 ? 0 : 1);
  }

  @Override
  public void executionFinished(TestIdentifier test, TestExecutionResult result) {
    if (test.isTest()) {
      boolean passed = result.getStatus() == TestExecutionResult.Status.SUCCESSFUL;
      System.out.println((passed ? "ok " : "FAILED ") + test.getDisplayName());
    }
  }
}
