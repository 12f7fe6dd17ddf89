package example;

import static dev.deskhand.testkit.DesktopAssertions.assertThat;

import dev.deskhand.Query;
import dev.deskhand.Role;
import dev.deskhand.Roots;
import dev.deskhand.Session;
import dev.deskhand.State;
import dev.deskhand.testkit.DesktopTest;
import java.util.List;
import org.junit.jupiter.api.Test;

@DesktopTest
class CalculatorTest {
  @Test
  void multiplies(Session session) {
    Roots calculator = session.launch("gnome-calculator");
    for (String key : List.of("6", "×", "7", "=")) {
      calculator.locate(Query.button(key)).act();
    }
    assertThat(calculator.locate(Query.role(Role.EDIT).with(State.EDITABLE))).hasValue("42");
  }
}
