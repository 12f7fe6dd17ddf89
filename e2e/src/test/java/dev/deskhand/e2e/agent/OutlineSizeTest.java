package dev.deskhand.e2e.agent;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.deskhand.Element;
import dev.deskhand.LaunchedProcess;
import dev.deskhand.Query;
import dev.deskhand.Role;
import dev.deskhand.State;
import dev.deskhand.e2e.support.Checkout;
import dev.deskhand.e2e.support.Fixture;
import dev.deskhand.e2e.support.PrivateDesktop;
import dev.deskhand.e2e.support.Toolkit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** What a model pays for its first look at a large window, and that it can reach the rest. */
class OutlineSizeTest {
  private static final Duration SLOW_START = Duration.ofMinutes(3);

  @RegisterExtension
  static final PrivateDesktop desktop =
      new PrivateDesktop(settings -> settings.callTimeout(SLOW_START).waitTimeout(SLOW_START));

  private final Model model = new Model(desktop.session());

  @AfterEach
  void endApps() {
    desktop.session().launched().forEach(LaunchedProcess::end);
  }

  private String firstOutline(String name, String arguments, int maxBytes) {
    String outline = model.call("observe_ui", arguments);
    int bytes = outline.getBytes(UTF_8).length;
    System.out.println("The first outline of " + name + " has " + bytes + " bytes.");
    assertThat(bytes).as(outline).isLessThanOrEqualTo(maxBytes);
    return outline;
  }

  private static List<String> all(String regex, String text) {
    return Pattern.compile(regex).matcher(text).results().map(it -> it.group(1)).toList();
  }

  @Test
  void theWidgetFactoryFitsIn6KbAndEveryControlIsReached() {
    desktop.session().launch("gtk3-widget-factory").locate(Query.role(Role.SLIDER)).nth(0).one();
    StringBuilder seen = new StringBuilder(firstOutline("gtk3-widget-factory", "{}", 6_000));
    for (String fold : all("(?m)folded in (@e\\d+)$", seen.toString())) {
      seen.append('\n').append(model.call("expand_ui", "{'stateId': $S, 'ref': '" + fold + "'}"));
    }
    List<String> controls =
        desktop.session().state(model.stateId()).elements().stream()
            .filter(OutlineSizeTest::isShowingControl)
            .map(control -> control.ref().toString())
            .toList();
    assertThat(controls).hasSizeGreaterThan(60);
    assertThat(all("(?m)^ *(@e\\d+) ", seen.toString())).containsAll(controls);
  }

  private static boolean isShowingControl(Element element) {
    boolean container = List.of(Role.PANE, Role.GROUP).contains(element.role());
    return element.is(State.SHOWING) && element.is(State.FOCUSABLE) && !container;
  }

  @Test
  void calcFitsIn12Kb(@TempDir Path folder) throws IOException {
    Path sheet = Files.writeString(folder.resolve("sheet.fods"), sheet());
    desktop
        .session()
        .launch(
            "env",
            "SAL_USE_VCLPLUGIN=gtk3",
            "soffice",
            "-env:UserInstallation=" + folder.resolve("profile").toUri(),
            "--norestore",
            "--nologo",
            sheet.toString());
    desktop.session().roots().title("sheet.fods").locate(Query.role(Role.CELL)).nth(0).one();
    String root = Model.find("(@r\\d+)", model.call("find_roots", "{'text': 'sheet.fods'}"));
    assertThat(firstOutline("Calc", "{'root': '" + root + "'}", 12_000))
        .contains("menubar", "Quarter");
    endApps();
  }

  private static String sheet() {
    String cell =
        "<table:table-cell office:value-type='string' table:number-columns-repeated='20'><text:p>Quarter</text:p></table:table-cell>";
    return """
        <?xml version="1.0" encoding="UTF-8"?>
        <office:document office:version="1.2" office:mimetype="application/vnd.oasis.opendocument.spreadsheet"
            xmlns:office="urn:oasis:names:tc:opendocument:xmlns:office:1.0"
            xmlns:table="urn:oasis:names:tc:opendocument:xmlns:table:1.0"
            xmlns:text="urn:oasis:names:tc:opendocument:xmlns:text:1.0">
          <office:body><office:spreadsheet><table:table table:name="Sales">
            <table:table-row table:number-rows-repeated="100">%s</table:table-row>
          </table:table></office:spreadsheet></office:body>
        </office:document>
        """
        .formatted(cell);
  }

  @Test
  void fiveThousandButtonsFitIn12KbAndTheLastIsReachedPageByPage() {
    List<String> command =
        Stream.concat(Toolkit.python("linux/wait_fixture.py").stream(), Stream.of("5000")).toList();
    Fixture.launch(desktop.session(), Checkout.newLog("buttons"), command)
        .roots()
        .locate("Arm")
        .one();
    String fold = Model.find("folded in (@e\\d+)", firstOutline("5,000 buttons", "{}", 12_000));

    String page = model.call("expand_ui", "{'stateId': $S, 'ref': '" + fold + "'}");
    StringBuilder seen = new StringBuilder(page);
    while (page.contains("\nnextOffset: ")) {
      assertThat(page.getBytes(UTF_8).length).isLessThanOrEqualTo(48 * 1024);
      assertThat(page.lines().count()).isLessThanOrEqualTo(2_000);
      String next =
          "{'ref': '%s', 'offset': %s}"
              .formatted(Model.find("(@o\\d+)", page), Model.find("nextOffset: (\\d+)", page));
      page = model.call("read_text", next);
      seen.append('\n').append(page);
    }
    assertThat(all("button \"Button (\\d+)\"", seen.toString()))
        .hasSize(5_000)
        .doesNotHaveDuplicates();
  }
}
