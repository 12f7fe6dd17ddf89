package dev.deskhand;

import java.util.Optional;

/** Hears of each call that touches the desktop, on the caller's thread, before the call returns. */
@FunctionalInterface
public interface CallListener {
  /** Takes a finished call. What it throws is logged and changes no outcome. */
  void onCall(Call call);

  /** Returns whether to capture the root before and after a control call with this risk. */
  default boolean wantsScreenshots(Optional<Risk> risk) {
    return false;
  }
}
