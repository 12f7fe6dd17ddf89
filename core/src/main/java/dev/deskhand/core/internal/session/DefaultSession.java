package dev.deskhand.core.internal.session;

import com.google.common.collect.Lists;
import dev.deskhand.CallListener;
import dev.deskhand.LaunchedProcess;
import dev.deskhand.NotFoundException;
import dev.deskhand.Policy;
import dev.deskhand.Registration;
import dev.deskhand.Roots;
import dev.deskhand.Session;
import dev.deskhand.StateId;
import dev.deskhand.Turn;
import dev.deskhand.UiState;
import dev.deskhand.UnavailableException;
import dev.deskhand.core.internal.desk.Changes;
import dev.deskhand.core.internal.desk.Desk;
import dev.deskhand.core.internal.desk.Launcher;
import dev.deskhand.core.internal.desk.Link;
import dev.deskhand.core.internal.desk.Secrets;
import dev.deskhand.core.internal.guard.AppLists;
import dev.deskhand.core.internal.guard.Guard;
import dev.deskhand.core.internal.observe.Camera;
import dev.deskhand.core.internal.observe.Fusion;
import dev.deskhand.core.internal.observe.Observation;
import dev.deskhand.core.internal.observe.Observer;
import dev.deskhand.core.internal.observe.Ocr;
import dev.deskhand.core.internal.observe.Services;
import dev.deskhand.core.internal.observe.StateStore;
import dev.deskhand.internal.Arguments;
import dev.deskhand.spi.Backend;
import dev.deskhand.spi.BackendProvider;
import dev.deskhand.spi.Browser;
import dev.deskhand.spi.Deadline;
import dev.deskhand.spi.SessionOptions;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Puts the engine's parts together, and takes them apart in the right order. */
final class DefaultSession implements Session {
  private final Services services;
  private final Ocr ocr;
  private final Browsers browsers;
  private final Thread exitHook = new Thread(this::release, "deskhand-exit");
  private volatile boolean open = true;

  private DefaultSession(SessionOptions options, Providers providers) {
    Desk desk = new Desk(this);
    Changes changes = new Changes();
    Secrets secrets = new Secrets(options.policy());
    Guard guard = new Guard(options, secrets, desk);
    Camera camera = new Camera(guard.apps());
    ocr = new Ocr(options, providers.ocr());
    Observer observer =
        new Observer(guard.apps(), changes, new Fusion(camera, ocr), this::identify);
    services =
        new Services(
            options,
            desk,
            changes,
            new Launcher(options, desk, secrets),
            guard,
            camera,
            observer,
            new StateStore());
    browsers = new Browsers(services, providers);
  }

  static Session open(SessionOptions options, Providers providers) {
    DefaultSession session = new DefaultSession(options, providers);
    try {
      session.openDesktop(providers.requireDesktop());
    } catch (UnavailableException e) {
      if (options.failOnStartupError()) {
        throw e;
      }
      session.services.desk().setNoDesktop(e);
    }
    session.exitHook.setDaemon(true);
    Runtime.getRuntime().addShutdownHook(session.exitHook);
    return session;
  }

  private void openDesktop(BackendProvider provider) {
    SessionOptions options = services.options();
    provider
        .unavailable(options)
        .ifPresent(
            why -> {
              throw new UnavailableException(why);
            });
    Backend backend =
        provider.open(options, new SessionHost(services), Deadline.after(options.callTimeout()));
    services.desk().add(new Link(backend, "the desktop", options));
  }

  private StateId identify(Observation observation) {
    return new LiveState(services, observation);
  }

  @Override
  public Roots roots() {
    return new FilteredRoots(services, RootFilter.NONE);
  }

  @Override
  public Roots launch(String program, String... arguments) {
    List<String> command = Lists.asList(Arguments.notBlank("The program", program), arguments);
    return services
        .guard()
        .control(
            "launch",
            operation -> {
              operation.concerns(AppLists.executableName(program));
              services.guard().apps().requireLaunchable(program);
              services.desk().requireDesktop();
              operation.admit();
              try {
                return new FilteredRoots(
                    services, RootFilter.of(services.launcher().start(command)));
              } catch (IOException e) {
                throw new NotFoundException(
                    e.getMessage()
                        + ". Install the program or give its full path, and pass each argument as a string of its own.",
                    e);
              }
            });
  }

  @Override
  public List<LaunchedProcess> launched() {
    return List.copyOf(services.launcher().children());
  }

  @Override
  public UiState launchBrowser(String url) {
    return browsers.launch(url);
  }

  @Override
  public Roots attachBrowser(String endpoint) {
    return browsers.attach(endpoint);
  }

  @Override
  public UiState state(String id) {
    return services.states().get(id);
  }

  @Override
  public Turn beginTurn() {
    return services.guard().turns().begin();
  }

  @Override
  public Registration addListener(CallListener listener) {
    return services.guard().addListener(Objects.requireNonNull(listener));
  }

  @Override
  public Map<String, String> environment() {
    return Map.copyOf(services.launcher().environment());
  }

  @Override
  public Policy policy() {
    return services.options().policy();
  }

  @Override
  public boolean isOpen() {
    return open;
  }

  @Override
  public void close() {
    release();
    try {
      Runtime.getRuntime().removeShutdownHook(exitHook);
    } catch (IllegalStateException exiting) {
      // The JVM is on its way out, and the hook will find nothing left to do.
    }
  }

  private synchronized void release() {
    if (!open) {
      return;
    }
    open = false;
    services.guard().close();
    services.states().close();
    // Apps end before the display that they run on, and browsers are asked before they are killed.
    List<Link> links = services.desk().links();
    links.stream()
        .filter(link -> link.backend() instanceof Browser)
        .forEach(services.desk()::remove);
    services.launcher().close();
    services.desk().links().forEach(services.desk()::remove);
    ocr.close();
  }

  @Override
  public String toString() {
    return (open ? "session" : "closed session")
        + (services.options().privateDesktop() ? " on a private desktop" : "");
  }
}
