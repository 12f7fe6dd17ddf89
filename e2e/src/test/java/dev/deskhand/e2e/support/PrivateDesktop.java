package dev.deskhand.e2e.support;

import dev.deskhand.Desktop;
import dev.deskhand.Session;
import dev.deskhand.SessionBuilder;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * One session on a private desktop for a whole test class. Unlike {@code @DesktopTest} it leaves
 * apps running from one test to the next, and it waits long enough for a busy machine.
 *
 * <pre>{@code
 * @RegisterExtension static final PrivateDesktop desktop = new PrivateDesktop();
 * }</pre>
 */
public final class PrivateDesktop implements BeforeAllCallback, AfterAllCallback {
  private final UnaryOperator<SessionBuilder> settings;
  private Session session;

  public PrivateDesktop() {
    this(UnaryOperator.identity());
  }

  public PrivateDesktop(UnaryOperator<SessionBuilder> settings) {
    this.settings = settings;
  }

  /** Returns the settings that this extension starts from. */
  public static SessionBuilder configure() {
    return Desktop.configure().privateDesktop().waitTimeout(FixtureLog.PATIENCE);
  }

  public Session session() {
    return session;
  }

  /** Starts setting up a second session on the same desktop. */
  public SessionBuilder join() {
    return Desktop.configure().environment(session.environment()).waitTimeout(FixtureLog.PATIENCE);
  }

  @Override
  public void beforeAll(ExtensionContext context) {
    session = settings.apply(configure()).open();
  }

  @Override
  public void afterAll(ExtensionContext context) {
    if (session != null) {
      session.close();
    }
  }
}
