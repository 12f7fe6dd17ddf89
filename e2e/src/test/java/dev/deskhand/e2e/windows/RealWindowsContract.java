package dev.deskhand.e2e.windows;

import dev.deskhand.e2e.contract.BackendContract;
import dev.deskhand.e2e.contract.Target;
import org.junit.jupiter.api.Tag;

/**
 * The contract on Windows itself, for {@code .github/workflows/windows.yml}. Its name does not end
 * in "Test", so it runs only where it is named.
 */
@Tag("windows")
class RealWindowsContract extends BackendContract {
  @Override
  protected Target openTarget() {
    return new WindowsTarget();
  }
}
