package dev.deskhand.spi;

import dev.deskhand.Delivery;
import dev.deskhand.internal.ValueStyle;
import java.util.Optional;
import org.immutables.value.Value;

/** What became of a {@link Command}. It says nothing of success, which the engine judges. */
@Value.Immutable
@ValueStyle
public abstract class Receipt {
  Receipt() {}

  /** The app or the OS took the command. */
  public static Receipt sent() {
    return of(Delivery.SENT, "").build();
  }

  /** The expression ran, and gave this JSON. */
  public static Receipt evaluated(String json) {
    return of(Delivery.SENT, "").value(json).build();
  }

  /** The command arrived and is known to have failed, as when a script throws. */
  public static Receipt failed(String reason) {
    return of(Delivery.SENT, reason).isFailure(true).build();
  }

  /** Nothing reached the app, for certain, because the target is not ready. */
  public static Receipt notSent(String reason) {
    return of(Delivery.NOT_SENT, reason).build();
  }

  /** Nothing reached the app, for certain, and never would this way. Another way may be tried. */
  public static Receipt unsupported(String reason) {
    return of(Delivery.NOT_SENT, reason).isUnsupported(true).build();
  }

  /** Some or all of it may have arrived. */
  public static Receipt uncertain(String reason) {
    return of(Delivery.UNCERTAIN, reason).build();
  }

  private static ImmutableReceipt.Builder of(Delivery delivery, String reason) {
    return ImmutableReceipt.builder().delivery(delivery).reason(reason);
  }

  /** Whether it reached the app. */
  public abstract Delivery delivery();

  /** What went wrong, or an empty string. */
  public abstract String reason();

  /** The JSON of an evaluation. */
  public abstract Optional<String> value();

  /** See {@link #failed}. */
  @Value.Default
  public boolean isFailure() {
    return false;
  }

  /** See {@link #unsupported}. */
  @Value.Default
  public boolean isUnsupported() {
    return false;
  }
}
