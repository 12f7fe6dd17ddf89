package dev.deskhand.e2e.toolkits;

import dev.deskhand.e2e.contract.Feature;
import dev.deskhand.e2e.support.Toolkit;
import java.util.Map;

/** What each toolkit lacks, and why. The contract suite and the manual are both held to this. */
final class Gaps {
  private Gaps() {}

  static Map<Feature, String> always(Toolkit toolkit) {
    return Map.of();
  }

  static Map<Feature, String> inSomeVersions(Toolkit toolkit) {
    return Map.of();
  }
}
