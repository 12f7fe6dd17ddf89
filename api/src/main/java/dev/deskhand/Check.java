package dev.deskhand;

import dev.deskhand.internal.ValueStyle;
import java.util.Optional;
import org.immutables.value.Value;

/** One finding of a diagnosis. */
@Value.Immutable
@ValueStyle
public abstract class Check {
  Check() {}

  /** How a check came out. */
  public enum Status {
    /** It works. */
    OK,
    /** Some features will not work. */
    WARNING,
    /** The desktop cannot be used. */
    FAILED
  }

  /** Something that works. */
  public static Check ok(String name, String detail) {
    return ImmutableCheck.builder().name(name).status(Status.OK).detail(detail).build();
  }

  /** Something that costs a feature. */
  public static Check warning(String name, String detail, String remedy) {
    return ImmutableCheck.builder()
        .name(name)
        .status(Status.WARNING)
        .detail(detail)
        .remedy(remedy)
        .build();
  }

  /** Something without which the desktop cannot be used. */
  public static Check failed(String name, String detail, String remedy) {
    return ImmutableCheck.builder()
        .name(name)
        .status(Status.FAILED)
        .detail(detail)
        .remedy(remedy)
        .build();
  }

  /** What was checked, such as {@code display}. */
  public abstract String name();

  /** How it came out. */
  public abstract Status status();

  /** What was found. */
  public abstract String detail();

  /** What to do about it. */
  public abstract Optional<String> remedy();

  @Override
  public String toString() {
    return status()
        + " "
        + name()
        + ": "
        + detail()
        + remedy().map(text -> "\n  " + text).orElse("");
  }
}
