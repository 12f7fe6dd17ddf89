package dev.deskhand.e2e.contract;

import dev.deskhand.ActionFailedException;
import dev.deskhand.NotFoundException;
import dev.deskhand.Outcome;
import dev.deskhand.UnsupportedActionException;
import dev.deskhand.e2e.support.Fixture;
import java.lang.reflect.Method;
import java.util.List;
import java.util.concurrent.Callable;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.InvocationInterceptor;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;

/** Shares a fixture between tests, and holds a target to what it says it has and lacks. */
final class ContractRunner
    implements BeforeAllCallback,
        BeforeEachCallback,
        ParameterResolver,
        InvocationInterceptor,
        AfterAllCallback {
  private final Callable<Target> opener;
  private Target target;
  private Fixture fixture;
  private App app;

  ContractRunner(Callable<Target> opener) {
    this.opener = opener;
  }

  @Override
  public void beforeAll(ExtensionContext context) throws Exception {
    target = opener.call();
  }

  @Override
  public void beforeEach(ExtensionContext context) throws Exception {
    if (fixture == null) {
      fixture = target.launchFixture();
    }
    app = new App(target, fixture);
  }

  @Override
  public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
    return parameter.getParameter().getType() == App.class;
  }

  @Override
  public Object resolveParameter(ParameterContext parameter, ExtensionContext context) {
    return app;
  }

  @Override
  public void interceptTestMethod(
      Invocation<Void> test, ReflectiveInvocationContext<Method> call, ExtensionContext context)
      throws Throwable {
    Covers covers = call.getExecutable().getAnnotation(Covers.class);
    List<Feature> features = covers == null ? List.of() : List.of(covers.value());
    boolean mustRefuse = features.stream().anyMatch(target.lacks()::containsKey);
    boolean mayRefuse =
        mustRefuse || features.stream().anyMatch(target.lacksInSomeVersions()::containsKey);
    boolean reusable = false;
    try {
      test.proceed();
      reusable = !app.isSpent();
      if (mustRefuse) {
        throw new AssertionError("The target says that it lacks " + features + ", but that works");
      }
    } catch (RuntimeException e) {
      if (!mayRefuse || !isHonestRefusal(e)) {
        throw e;
      }
      // A refusal that came before any effect has left the fixture as it was.
      reusable = e instanceof UnsupportedActionException && app.log().lines().isEmpty();
    } finally {
      if (!reusable) {
        fixture.close();
        fixture = null;
      }
    }
  }

  private static boolean isHonestRefusal(RuntimeException e) {
    return e instanceof UnsupportedActionException
        || e instanceof NotFoundException
        || (e instanceof ActionFailedException failed
            && failed.result().outcome() == Outcome.DIDNT);
  }

  @Override
  public void afterAll(ExtensionContext context) throws Exception {
    if (target != null) {
      try (AutoCloseable last = target::close;
          AutoCloseable session = target.session();
          Fixture first = fixture) {
        fixture = null;
      }
    }
  }
}
