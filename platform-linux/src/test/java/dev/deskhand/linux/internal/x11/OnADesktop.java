package dev.deskhand.linux.internal.x11;

import org.junit.jupiter.api.AfterEach;

/** Gives each test a desktop of its own. */
abstract class OnADesktop {
  final Rig rig = new Rig();

  @AfterEach
  void closeDesktop() {
    rig.close();
  }
}
