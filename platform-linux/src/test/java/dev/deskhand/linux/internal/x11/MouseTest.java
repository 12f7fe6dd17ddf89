package dev.deskhand.linux.internal.x11;

import static dev.deskhand.linux.internal.x11.Rig.await;
import static dev.deskhand.linux.internal.x11.Rig.click;
import static dev.deskhand.linux.internal.x11.Rig.deadline;
import static org.assertj.core.api.Assertions.assertThat;

import dev.deskhand.Delivery;
import dev.deskhand.MouseButton;
import dev.deskhand.Point;
import dev.deskhand.Rect;
import dev.deskhand.linux.internal.x11.Rig.App;
import dev.deskhand.spi.Command;
import dev.deskhand.spi.Receipt;
import dev.deskhand.spi.Verb;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MouseTest extends OnADesktop {
  private static final Pattern BUTTON =
      Pattern.compile(
          "Button(Press|Release) event.*?root:\\((\\d+,\\d+)\\).*?button (\\d+)", Pattern.DOTALL);

  private static void awaitButtons(App app, String... expected) {
    await().untilAsserted(() -> assertThat(buttons(app)).containsExactly(expected));
  }

  private static List<String> buttons(App app) {
    return BUTTON
        .matcher(app.received())
        .results()
        .map(event -> event.group(1) + " " + event.group(3) + " at " + event.group(2))
        .toList();
  }

  private static Command.Builder at(Verb verb, int x, int y) {
    return Command.builder(verb).addPath(new Point(x, y));
  }

  @Test
  void clicksScrollsAndDrags() throws Exception {
    App app = rig.eventLog("events", "400x400+0+0");
    rig.send(app.id(), at(Verb.CLICK, 200, 210).button(MouseButton.RIGHT).clickCount(2).build());
    rig.send(app.id(), at(Verb.WHEEL, 220, 230).scrollY(-1).scrollX(1).build());
    rig.send(app.id(), at(Verb.DRAG, 100, 150).addPath(new Point(300, 350)).build());

    awaitButtons(
        app,
        "Press 3 at 200,210",
        "Release 3 at 200,210",
        "Press 3 at 200,210",
        "Release 3 at 200,210",
        "Press 4 at 220,230",
        "Release 4 at 220,230",
        "Press 7 at 220,230",
        "Release 7 at 220,230",
        "Press 1 at 100,150",
        "Release 1 at 300,350");
    assertThat(app.received()).contains("root:(200,250)");
  }

  @Test
  void leftIsLeftForTheLeftHanded() throws Exception {
    App app = rig.eventLog("events", "400x400+0+0");
    rig.meddler.run(
        deadline(),
        x -> {
          Packet map = x.ask(new Request(117, 0)).require();
          byte[] buttons = map.bytes(Packet.HEADER, map.u8(1));
          buttons[0] = 3;
          buttons[2] = 1;
          x.ask(new Request(116, buttons.length).bytes(buttons)).require();
        });
    rig.send(app.id(), click(new Point(200, 210)));
    awaitButtons(app, "Press 1 at 200,210", "Release 1 at 200,210");
  }

  @Test
  void sendsNothingWhereTheWindowIsNot() throws Exception {
    App app = rig.eventLog("events", "400x400+0+0");
    App cover = rig.eventLog("cover", "200x200+100+100");

    assertThat(rig.deliver(app.id(), click(new Point(250, 250))))
        .isEqualTo(Receipt.notSent("250,250 is covered by the window \"cover\""));
    assertThat(
            rig.deliver(app.id(), at(Verb.DRAG, 80, 380).addPath(cover.middle()).build()).reason())
        .contains("covered");
    assertThat(rig.deliver(app.id(), click(new Point(900, 900))).reason()).contains("outside");
    assertThat(rig.deliver(app.id(), click(new Point(65_736, 380))).reason())
        .contains("off the screen");

    rig.send(app.id(), click(new Point(80, 380)));
    awaitButtons(app, "Press 1 at 80,380", "Release 1 at 80,380");
    assertThat(buttons(cover)).isEmpty();
  }

  @Test
  void anInterruptedDragLetsGo() throws Exception {
    App app = rig.eventLog("events", "400x400+0+0");
    Command.Builder drag = Command.builder(Verb.DRAG);
    IntStream.range(0, 5_000).forEach(i -> drag.addPath(new Point(100 + i % 200, 200)));
    FutureTask<Receipt> receipt = new FutureTask<>(() -> rig.deliver(app.id(), drag.build()));
    Thread caller = new Thread(receipt);
    caller.start();
    await().until(() -> rig.inputState() != 0);
    caller.interrupt();

    assertThat(receipt.get().delivery()).isEqualTo(Delivery.UNCERTAIN);
    await().until(() -> rig.inputState() == 0);
  }

  @Test
  void aHighlightIsSeenButTakesNoClickAndGoes() throws Exception {
    App app = rig.eventLog("events", "400x400+0+0");
    Command.Builder highlight = Command.builder(Verb.HIGHLIGHT).area(new Rect(200, 200, 50, 50));
    rig.send(app.id(), highlight.duration(Duration.ofHours(1)).build());
    assertThat(screenPixel(199, 220)).isEqualTo(0xFF3D00);
    assertThat(screenPixel(220, 220)).isNotEqualTo(0xFF3D00);
    assertThat(rig.windows()).hasSize(1);
    rig.send(app.id(), click(new Point(199, 220)));
    awaitButtons(app, "Press 1 at 199,220", "Release 1 at 199,220");

    rig.display.cleanUp(deadline());
    assertThat(screenPixel(199, 220)).isNotEqualTo(0xFF3D00);
    rig.send(app.id(), highlight.duration(Duration.ofMillis(50)).build());
    await().until(() -> screenPixel(199, 220) != 0xFF3D00);
  }

  private int screenPixel(int x, int y) {
    return rig.meddler.call(
        deadline(),
        server -> {
          Request getImage = new Request(73, 2).u32(server.root()).u16(x, y, 1, 1).u32(-1);
          return server.ask(getImage).require().i32(Packet.HEADER) & 0xFFFFFF;
        });
  }
}
