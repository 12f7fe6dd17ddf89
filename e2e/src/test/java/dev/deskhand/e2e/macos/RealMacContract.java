package dev.deskhand.e2e.macos;

import dev.deskhand.Desktop;
import dev.deskhand.Session;
import dev.deskhand.e2e.contract.BackendContract;
import dev.deskhand.e2e.contract.Feature;
import dev.deskhand.e2e.contract.Target;
import dev.deskhand.e2e.support.Checkout;
import dev.deskhand.e2e.support.Fixture;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;

/**
 * The contract on a Mac, against {@code e2e/fixtures/macos/Fixture.swift}. Its name does not end in
 * "Test", so it runs only where it is named.
 */
@Tag("macos")
class RealMacContract extends BackendContract {
  @Override
  protected Target openTarget() {
    Desktop.configure().diagnose().forEach(System.out::println);
    Session session = Desktop.open();
    Path program = Checkout.file("e2e/target/macos/Fixture.app/Contents/MacOS/fixture");
    return new Target() {
      @Override
      public Session session() {
        return session;
      }

      @Override
      public Map<Feature, String> lacks() {
        return DoubleContractTest.LACKS;
      }

      @Override
      public Fixture launchFixture() {
        return Fixture.launch(session, Checkout.newLog("cocoa"), List.of(program.toString()));
      }
    };
  }
}
