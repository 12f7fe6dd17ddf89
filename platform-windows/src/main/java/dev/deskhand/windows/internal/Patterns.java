package dev.deskhand.windows.internal;

import com.sun.jna.Pointer;
import dev.deskhand.spi.Command;
import dev.deskhand.spi.Receipt;
import java.util.Optional;

/** Delivers the accessibility verbs through control patterns. */
final class Patterns {
  /** What a notch of the wheel scrolls on Windows unless the user has changed it. */
  private static final int LINES_PER_NOTCH = 3;

  private static final int BUSY_MILLIS = 20;

  private Patterns() {}

  static Receipt deliver(Automation automation, Command command, Job job) {
    try (UiaElement target = Handle.of(command.target().orElseThrow()).borrow()) {
      switch (command.verb()) {
        case PRESS -> {
          Optional<Method> press = Nodes.press(target);
          if (press.isEmpty()) {
            return Receipt.unsupported("the control has no default action");
          }
          call(target, press.get(), job);
        }
        case SET_TEXT -> setText(target, command.text(), job);
        case FOCUS -> send(target.com(), Method.SET_FOCUS, job);
        case TOGGLE -> call(target, Method.TOGGLE, job);
        case EXPAND -> call(target, Method.EXPAND, job);
        case COLLAPSE -> call(target, Method.COLLAPSE, job);
        case SELECT -> {
          // A cell without the pattern is selected with its row.
          try (UiaElement item =
              target.is(Property.IS_SELECTION_ITEM_PATTERN_AVAILABLE)
                  ? target.copy()
                  : automation.parentOf(target)) {
            call(item, Method.SELECT, job);
          }
        }
        case SET_RANGE -> call(target, Method.SET_RANGE_VALUE, job, command.number());
        case SCROLL_INTO_VIEW -> call(target, Method.SCROLL_INTO_VIEW, job);
        case SCROLL -> {
          return scroll(target, command, job);
        }
        default -> throw new IllegalArgumentException(command + " is no accessibility verb");
      }
      return Receipt.sent();
    } catch (ComException e) {
      return receipt(e, job.hasBegunSending());
    }
  }

  /**
   * Says what a failed call means for delivery. Once the call has begun, only the answers that UI
   * Automation reserves for "did nothing" allow another try: an app may fail after it has acted.
   */
  static Receipt receipt(ComException e, boolean begun) {
    return switch (e.kind()) {
      case UNSUPPORTED -> Receipt.unsupported("the control does not support it: " + e.getMessage());
      case DISABLED -> Receipt.notSent("the control is disabled");
      case REFUSED ->
          begun
              ? Receipt.failed("the control refused it: " + e.getMessage())
              : Receipt.notSent("the control refused it: " + e.getMessage());
      case GONE ->
          begun
              ? Receipt.uncertain("the control went away during the call")
              : Receipt.notSent("the control has gone");
      default ->
          begun
              ? Receipt.uncertain("the app did not confirm it: " + e.getMessage())
              : Receipt.notSent("the control cannot be reached: " + e.getMessage());
    };
  }

  private static void setText(UiaElement target, String text, Job job) {
    Pointer bstr = Variants.allocate(EditControls.toSet(target, text));
    try {
      call(target, Method.SET_VALUE, job, bstr);
    } finally {
      Variants.free(bstr);
    }
  }

  private static Receipt scroll(UiaElement target, Command command, Job job) {
    int right = target.is(Property.SCROLL_HORIZONTALLY_SCROLLABLE) ? command.scrollX() : 0;
    int down = target.is(Property.SCROLL_VERTICALLY_SCROLLABLE) ? command.scrollY() : 0;
    if (right == 0 && down == 0) {
      return Receipt.unsupported("the control does not scroll in that direction");
    }
    try (Com pattern = target.pattern(ControlPattern.SCROLL)) {
      int lines = LINES_PER_NOTCH * Math.max(Math.abs(right), Math.abs(down));
      for (int line = 0; line < lines; line++) {
        try {
          send(pattern, Method.SCROLL, job, amount(right, line), amount(down, line));
        } catch (ComException e) {
          if (line == 0) {
            throw e;
          }
          // Some controls refuse to scroll past their end.
          return e.kind() == ComException.Kind.REFUSED
              ? Receipt.sent()
              : Receipt.uncertain("scrolling stopped midway: " + e.getMessage());
        }
      }
    }
    return Receipt.sent();
  }

  private static int amount(int notches, int line) {
    if (line >= LINES_PER_NOTCH * Math.abs(notches)) {
      return Win.ScrollAmount_NoAmount;
    }
    return notches > 0 ? Win.ScrollAmount_SmallIncrement : Win.ScrollAmount_SmallDecrement;
  }

  private static void call(UiaElement target, Method method, Job job, Object... arguments) {
    Optional<Com> found = patternUnlessBusy(target, method);
    while (found.isEmpty()) {
      job.pause(BUSY_MILLIS);
      found = patternUnlessBusy(target, method);
    }
    try (Com pattern = found.get()) {
      send(pattern, method, job, arguments);
    }
  }

  private static Optional<Com> patternUnlessBusy(UiaElement target, Method method) {
    return ComException.unless(
        () -> Optional.of(target.pattern(ControlPattern.of(method))), ComException.Kind.BUSY);
  }

  private static void send(Com object, Method method, Job job, Object... arguments) {
    job.beginSending();
    object.call(method, arguments);
  }
}
