package dev.deskhand.samples;

import dev.deskhand.ActResult;
import dev.deskhand.Action;
import dev.deskhand.Condition;
import dev.deskhand.Desktop;
import dev.deskhand.Element;
import dev.deskhand.Query;
import dev.deskhand.Role;
import dev.deskhand.Roots;
import dev.deskhand.Session;
import dev.deskhand.State;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Takes an order number from a note that is open in Mousepad, and enters it in a web form.
 *
 * <p>With no arguments it makes a note and a form of its own. Else give it a text file, and the
 * address of a form with a field "Order number" and a button "Track" that answers "On its way".
 */
public final class DesktopToWeb {
  private static final Pattern ORDER_NUMBER = Pattern.compile("[A-Z]{2}-\\d+");
  private static final String OWN_FORM =
      "data:text/html,<label>Order%20number<input></label>"
          + "<button%20onclick=document.body.append('On%20its%20way')>Track</button>";

  private DesktopToWeb() {}

  /** Runs the sample on the current desktop. */
  public static void main(String[] arguments) throws IOException {
    try (Session session = Desktop.open()) {
      System.out.println(
          arguments.length == 2
              ? track(session, Path.of(arguments[0]), arguments[1])
              : track(session, ownNote(), OWN_FORM));
    }
  }

  static ActResult track(Session session, Path note, String formUrl) {
    Roots editor = session.launch("mousepad", "--disable-server", note.toString());
    List<Element> texts =
        editor
            .locate(Query.role(Role.EDIT).with(State.MULTI_LINE))
            .waitUntil("to hold an order number", found -> orderNumberIn(found).isPresent());
    String order = orderNumberIn(texts).orElseThrow();

    return session
        .launchBrowser(formUrl)
        .search(Query.role(Role.EDIT).named("Order number"))
        .act(Action.setText(order))
        .then()
        .search(Query.button("Track"))
        .act(Action.press().expect(Condition.appears("On its way")));
  }

  private static Optional<String> orderNumberIn(List<Element> texts) {
    return texts.stream()
        .flatMap(text -> ORDER_NUMBER.matcher(text.value().orElse("")).results())
        .map(match -> match.group())
        .findFirst();
  }

  private static Path ownNote() throws IOException {
    Path note = Files.createTempFile("order", ".txt");
    note.toFile().deleteOnExit();
    return Files.writeString(note, "Thank you. Your order is DH-20417.\n");
  }
}
