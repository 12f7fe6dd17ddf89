package dev.deskhand.e2e.apps;

import dev.deskhand.Desktop;
import dev.deskhand.Element;
import dev.deskhand.Mode;
import dev.deskhand.Query;
import dev.deskhand.Role;
import dev.deskhand.Root;
import dev.deskhand.Session;
import dev.deskhand.UiState;
import dev.deskhand.e2e.support.FixtureLog;

/** Reads all of each window on a desktop, keeping the states. {@link SizeTest} limits its heap. */
final class SmallHeap {
  private SmallHeap() {}

  public static void main(String[] arguments) {
    long characters = 0;
    try (Session session =
        Desktop.configure().callTimeout(FixtureLog.PATIENCE.multipliedBy(3)).open()) {
      for (Root root : session.roots().list()) {
        UiState ui = root.observe(Mode.SEMANTIC).refresh();
        characters += ui.outline().length();
        for (Element field : ui.search(Query.role(Role.EDIT)).list()) {
          characters += ui.readText(field.ref()).length();
        }
      }
    }
    System.out.println(characters);
  }
}
