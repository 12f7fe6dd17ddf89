package dev.deskhand.core.internal.guard;

import dev.deskhand.InvalidRequestException;
import dev.deskhand.core.internal.tree.Item;
import dev.deskhand.internal.KeySyntax;
import dev.deskhand.spi.Key;
import dev.deskhand.spi.Keystroke;
import java.util.Optional;
import java.util.Set;

/** Compares a key press with the accelerators and mnemonics that a control advertises. */
final class Shortcuts {
  private Shortcuts() {}

  static boolean triggers(Keystroke pressed, Item item) {
    return item.shortcuts().stream()
        .flatMap(shortcut -> parse(shortcut).stream())
        .anyMatch(advertised -> triggers(pressed, advertised, item));
  }

  private static boolean triggers(Keystroke pressed, Keystroke advertised, Item item) {
    if (!pressed.key().equals(advertised.key())
        || !pressed.text().equalsIgnoreCase(advertised.text())) {
      return false;
    }
    boolean mnemonic =
        advertised.key().isEmpty() && Set.of(Key.ALT).containsAll(advertised.modifiers());
    // A mnemonic works only while its control shows, and then often with or without Alt.
    return mnemonic
        ? item.isShowing() && Set.of(Key.ALT, Key.SHIFT).containsAll(pressed.modifiers())
        : pressed.modifiers().equals(advertised.modifiers());
  }

  private static Optional<Keystroke> parse(String shortcut) {
    try {
      return KeySyntax.parse("{" + shortcut + "}", Key.CTRL).stream().findFirst();
    } catch (InvalidRequestException e) {
      // It names a key that the key syntax lacks, so no action can press it.
      return Optional.empty();
    }
  }
}
