package dev.deskhand.e2e.browser;

import static dev.deskhand.e2e.browser.Web.assertRefused;
import static dev.deskhand.e2e.browser.Web.edit;
import static dev.deskhand.e2e.browser.Web.worked;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.deskhand.ActResult;
import dev.deskhand.Action;
import dev.deskhand.Condition;
import dev.deskhand.Outcome;
import dev.deskhand.Query;
import dev.deskhand.Role;
import dev.deskhand.Screenshot;
import dev.deskhand.StaleStateException;
import dev.deskhand.UiState;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** Real input, and that it reaches its target or nothing. */
class PageInputTest {
  @RegisterExtension final Web web = new Web();

  @Test
  void aPressIsATrustedClickWithAllItsEvents() {
    web.show(
        """
        <button id=b>Go</button>
        <script>
          for (const type of ['pointerdown', 'mousedown', 'focus', 'pointerup', 'mouseup', 'click']) {
            b.addEventListener(type, (event) => event.isTrusted && log(type));
          }
        </script>""");

    web.act(Query.button("Go"), Action.press());

    assertThat(web.log().lines())
        .containsExactly("pointerdown", "mousedown", "focus", "pointerup", "mouseup", "click");
  }

  @Test
  void aCoveredButtonIsNotClickedAndItsCoverIsNamed() {
    web.show(
        """
        <body onclick="log('clicked')"><button>Buy</button>
        <div id=banner style="position: fixed; inset: 0">Accept cookies</div>""");

    for (Action step : List.of(Action.press(), Action.click())) {
      assertRefused(web.act(Query.button("Buy"), step), "banner", "Accept cookies");
    }

    assertThat(web.log().lines()).isEmpty();
  }

  @Test
  void aCoverThatComesWithThePointerGetsNoClick() {
    web.show(
        """
        <p style="margin: 333px"><button onmouseenter="trap.hidden = false">Buy</button></p>
        <div id=trap hidden style="position: fixed; inset: 0" onmousedown="log('down')"
            onclick="log('click')">Subscribe</div>""");

    ActResult result = web.act(Query.button("Buy"), Action.press());

    assertThat(result.outcome()).as("%s", result).isEqualTo(Outcome.DIDNT);
    assertThat(result.reason()).contains("Subscribe");
    assertThat(web.log().lines()).isEmpty();
  }

  @Test
  void targetsFarAwayUnderAHeaderOrAcrossLinesAreHit() {
    web.show(
        """
        <div style="position: fixed; top: 0; width: 100%; height: 80px; background: gray"></div>
        <div style="height: 2000px"></div><button id=far onclick="log('far')">Far</button>
        <p style="width: 20ch; font-family: monospace">0123456789 0123 <a href=#x onclick="log('link')">ab cd</a></p>
        <div style="height: 2000px"></div>""");

    web.act(Query.button("Far"), Action.press());
    web.observe().page().evaluate("far.scrollIntoView()");
    web.act(Query.button("Far"), Action.click());
    web.act(Query.role(Role.LINK), Action.click());

    assertThat(web.log().lines()).containsExactly("far", "far", "link");
  }

  @Test
  void pressingAControlNeverPressesAnotherControlInsideIt() {
    web.show(
        """
        <div role=button aria-label=Card style="display: inline-flex"><button onclick="log('delete')">Delete</button></div>
        <ul role=tablist style="display: flex"><li role=tab><a href=#x onclick="log('tab')">Settings</a></ul>""");

    assertRefused(web.act(Query.button("Card"), Action.press()), "Delete");
    web.act(Query.role(Role.TAB_ITEM), Action.press());

    assertThat(web.log().lines()).containsExactly("tab");
  }

  @Test
  void aButtonThatWasReplacedIsStale() {
    UiState before = web.show("<div id=box><button onclick=log('old')>Pay</button></div>");

    // The page changes of its own accord, which no epoch sees.
    UiState armed =
        before
            .page()
            .evaluate(
                """
                void (async () => {
                  while (!localStorage.replace) await new Promise((next) => setTimeout(next, 10));
                  localStorage.clear();
                  box.innerHTML = `<button onclick=log('new')>Pay</button>`;
                  log('replaced');
                })()""")
            .state();
    web.session().launchBrowser(web.site().serve("<script>localStorage.replace = 1</script>"));
    web.log().await("replaced");

    assertThatThrownBy(() -> armed.search(Query.button("Pay")).act())
        .isInstanceOf(StaleStateException.class);
    assertThat(web.log().lines()).containsExactly("replaced");
  }

  @Test
  void typingIsExactAndEachCharacterIsAKey() {
    String text = "yz/qa@\\_ÉÑß日本語🙂 \"<&>";
    web.show(
        """
        <input aria-label=Name onkeydown="keys += event.key" onchange="log(value); log(keys)">
        <script>let keys = '';</script>""");

    web.act(edit("Name"), Action.type(text + "\n"));

    assertThat(web.log().lines()).containsExactly(text, text + "Enter");
  }

  @Test
  void chordsCarryTheirCodesAndLeaveNoKeyDown() {
    web.show(
        """
        <input aria-label=Keys onkeyup="log('up ' + event.code)"
            onkeydown="event.preventDefault(); log([event.key, event.code, event.keyCode, event.ctrlKey].join(' '))">""");

    web.act(edit("Keys"), Action.keys("{CTRL+K}{SHIFT+1}{F2}"));

    assertThat(web.log().lines())
        .containsExactly(
            "Control ControlLeft 17 true",
            "k KeyK 75 true",
            "up KeyK",
            "up ControlLeft",
            "Shift ShiftLeft 16 false",
            "! Digit1 49 false",
            "up Digit1",
            "up ShiftLeft",
            "F2 F2 113 false",
            "up F2");
  }

  @Test
  void setsEditorsDatesAndNumbers() {
    web.show(
        """
        <body oninput="log(event.target.value ?? event.target.innerText)">
        <div contenteditable aria-label=Editor>old <b>text</b></div>
        <input type=date aria-label=Day> <input type=number aria-label=Count value=1>""");

    worked(web.act(edit("Editor"), Action.setText("new")));
    worked(web.act(edit("Day"), Action.setText("2031-04-05")));
    assertRefused(web.act(edit("Day"), Action.setText("soon")), "type date");
    worked(web.act(Query.role(Role.SPINNER), Action.setRange(12)));

    assertThat(web.log().lines()).containsExactly("new", "2031-04-05", "12");
  }

  @Test
  void aSelectOpensClosesAndRefusesADisabledOption() {
    web.show(
        """
        <select aria-label=Size onchange="log(value)">
          <option>Small<optgroup label=Big><option value=l>Large<option disabled>Huge</optgroup>
        </select>""");
    Query size = Query.role(Role.COMBO_BOX);

    worked(web.act(size, Action.expand()));
    worked(web.act(size, Action.collapse()));
    assertRefused(web.act(size, Action.select("Huge")), "disabled");
    worked(web.act(size, Action.select("Large")));

    assertThat(web.log().lines()).containsExactly("l");
  }

  @Test
  void aCheckBoxThatHidesBehindItsLabelIsChecked() {
    web.show(
        "<input type=checkbox id=c hidden onchange=log(checked)><label for=c>Dark mode</label>");

    worked(web.act(Query.text("Dark mode"), Action.check()));

    web.log().await("true");
  }

  @Test
  void fileInputsTakeFilesThatExist(@TempDir Path folder) throws IOException {
    Path first = Files.writeString(folder.resolve("first one.txt"), "alpha");
    Path second = Files.writeString(folder.resolve("second.txt"), "beta");
    web.show(
        """
        <body onchange="Promise.all([...event.target.files].map((file) => file.text())).then(log)">
        <input type=file aria-label=One>
        <label>Several <input type=file multiple hidden></label>""");

    assertRefused(web.act(edit("One"), Action.setText(folder + "/none")), "no readable file");
    assertRefused(web.act(edit("One"), Action.setText(first + "\n" + second)), "one file");
    worked(web.act(edit("One"), Action.setText(first.toString())));
    web.log().await("alpha");
    worked(web.act(edit("Several"), Action.setText(first + "\n" + second)));
    web.log().await("alpha,beta");
    worked(web.act(edit("One"), Action.setText("")));
  }

  @Test
  void aFieldBehindAModalDialogTakesNoText() {
    web.show(
        """
        <input aria-label=Behind oninput="log(value)"><dialog id=d>Wait</dialog>
        <script>d.showModal()</script>""");

    assertRefused(web.act(edit("Behind"), Action.setText("x")), "modal");
    assertThat(web.log().lines()).isEmpty();
  }

  @Test
  void dragsAndDrops() {
    UiState ui =
        web.show(
            """
            <p draggable=true ondragstart="event.dataTransfer.setData('text', 'cargo')">Crate</p>
            <p style="margin-top: 200px" ondragover="event.preventDefault()"
                ondrop="log(event.dataTransfer.getData('text'))">Ship</p>""");

    ui.search("Crate").act(Action.drag(ui.search("Ship").one().bounds().orElseThrow().center()));

    web.log().await("cargo");
  }

  @Test
  void hoversAndTurnsTheWheel() {
    web.show(
        """
        <style>span { display: none } p:hover + span { display: block }</style>
        <body style="height: 5000px" onscroll="log(scrollY)"><p>Point here</p><span>Tip</span>""");

    worked(web.act(Query.text("Point here"), Action.moveMouse().expect(Condition.appears("Tip"))));
    web.observe().act(Action.scroll(0, 3).at(100, 100));

    web.log().await("300");
  }

  @Test
  void aHighlightShowsAndGoes() {
    UiState ui = web.show("<button>Here</button>");
    Screenshot plain = ui.screenshot();

    UiState framed = ui.search(Query.button("Here")).act(Action.highlight()).then();

    assertThat(framed.screenshot()).isNotEqualTo(plain);
    await().until(() -> framed.screenshot().equals(plain));
  }
}
