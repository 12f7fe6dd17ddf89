package dev.deskhand.linux.internal.atspi;

import dev.deskhand.linux.internal.dbus.Decoder;
import dev.deskhand.linux.internal.dbus.Method;
import java.util.HashMap;
import java.util.Map;

/**
 * One object as {@code Cache.GetItems} gives it. Despite that name the app works each value out
 * when it is asked; only the set of objects is kept, and some are missing from it.
 */
record Item(
    String parentPath,
    int index,
    int childCount,
    int facets,
    String name,
    Kind kind,
    String description,
    long states) {

  private static final Method GET_ITEMS = new Method("org.a11y.atspi.Cache", "GetItems", "");

  /** Reads all of an app's items in one call. */
  static Map<Ref, Item> readAll(Talk talk) {
    Ref root = talk.app().root();
    Map<Ref, Item> items = new HashMap<>();
    Decoder body =
        talk.ask(GET_ITEMS.on(root.bus(), "/org/a11y/atspi/cache"))
            .body("a((so)(so)(so)iiassusau)");
    if (body != null) {
      for (int end = body.array('('); body.before(end); ) {
        Ref ref = Replies.ref(body.struct(), root);
        body.skip("(so)");
        body.struct().skipString();
        items.put(
            ref,
            new Item(
                body.string(),
                body.int32(),
                body.int32(),
                Facet.read(body),
                body.string(),
                Kind.of(body.int32()),
                body.string(),
                Replies.states(body)));
      }
    }
    return items;
  }
}
