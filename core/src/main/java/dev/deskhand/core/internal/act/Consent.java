package dev.deskhand.core.internal.act;

import dev.deskhand.core.internal.guard.Activation;
import dev.deskhand.core.internal.guard.Operation;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The approvals that one call has been given. Each covers one activation in one step, and is spent
 * once that is sent; until then a locator's retry need not ask again.
 */
public final class Consent {
  private record Grant(int step, Activation activation) {}

  private final Operation operation;
  private final Set<Grant> grants = new HashSet<>();
  private @Nullable Grant inUse;

  public Consent(Operation operation) {
    this.operation = operation;
  }

  /**
   * Makes sure of an approval, if one is needed. Returns whether the approver was asked just now.
   */
  boolean obtain(int step, Activation activation) {
    Grant grant = new Grant(step, activation);
    return grants.add(grant) && operation.confirm(activation);
  }

  /** Obtains an approval for the next command to spend. */
  boolean use(int step, Activation activation) {
    inUse = new Grant(step, activation);
    return obtain(step, activation);
  }

  /** Returns whether a step was approved for this control under another name. */
  boolean wasRenamed(int step, Activation now) {
    return !now.identity().isEmpty()
        && grants.stream()
            .anyMatch(
                grant ->
                    grant.step() == step
                        && grant.activation().identity().equals(now.identity())
                        && !grant.activation().equals(now));
  }

  void spend() {
    grants.remove(inUse);
    inUse = null;
  }
}
