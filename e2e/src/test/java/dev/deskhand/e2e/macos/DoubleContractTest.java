package dev.deskhand.e2e.macos;

import dev.deskhand.Desktop;
import dev.deskhand.Session;
import dev.deskhand.e2e.contract.BackendContract;
import dev.deskhand.e2e.contract.Feature;
import dev.deskhand.e2e.contract.Target;
import dev.deskhand.e2e.support.Fixture;
import java.util.Map;
import org.junit.jupiter.api.Tag;

/** The contract, through the real bindings, on real CoreFoundation and the double. */
@Tag("macos")
class DoubleContractTest extends BackendContract {
  static final Map<Feature, String> LACKS =
      Map.of(
          Feature.HEADLESS_COMBO_BOX,
          "A pop-up button has no items until its menu takes the input");

  @Override
  protected Target openTarget() {
    Session session = MacDouble.asOnAMac(Desktop::open);
    return new Target() {
      @Override
      public Session session() {
        return session;
      }

      @Override
      public Map<Feature, String> lacks() {
        return LACKS;
      }

      @Override
      public Fixture launchFixture() {
        MacDouble.Played app = MacDouble.launch(session, "Fixture");
        app.paint();
        return new Fixture(app.roots(), app.log(), app.stop());
      }

      @Override
      public void close() {
        MacDouble.assertNothingIsLeft();
      }
    };
  }
}
