package dev.deskhand.e2e.contract;

import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.extension.RegisterExtension;

/**
 * What every back end must do, shown through the public API on the app that {@code
 * e2e/fixtures/README.md} describes. The tests are in the interfaces, one topic each. A subclass
 * may add tests of its own that take an {@link App}.
 */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
public abstract class BackendContract
    implements ReadingContract,
        PressContract,
        TextContract,
        InputContract,
        ChoiceContract,
        ContainerContract,
        WindowContract,
        HeadlessContract,
        BadRequestContract,
        LiarContract {

  @RegisterExtension
  @SuppressWarnings("this-escape") // The runner calls back before the first test, not now.
  final ContractRunner runner = new ContractRunner(this::openTarget);

  /** Called once, before the first test. */
  protected abstract Target openTarget() throws Exception;
}
