package dev.deskhand.e2e.browser;

import static dev.deskhand.e2e.browser.Web.edit;
import static dev.deskhand.e2e.browser.Web.worked;
import static org.assertj.core.api.Assertions.assertThat;

import dev.deskhand.Action;
import dev.deskhand.Element;
import dev.deskhand.Query;
import dev.deskhand.Role;
import dev.deskhand.Source;
import dev.deskhand.State;
import dev.deskhand.UiState;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** What a page's tree holds. */
class PageTreeTest {
  @RegisterExtension final Web web = new Web();

  @Test
  void controlsTakeTheirNamesAsForAScreenReader() {
    UiState ui =
        web.show(
            """
            <style>.icon::before { content: 'Generated' }</style>
            <span id=a>From</span> <span id=b hidden>elsewhere</span>
            <button aria-labelledby="a b" aria-label=No>No</button>
            <button aria-label=Labelled>x</button>
            <button><span aria-hidden=true>icon</span>Two <b>wo</b>rds<span hidden>no</span></button>
            <button><img alt=Picture></button>
            <button><svg width=9 height=9><title>Drawing</title></svg></button>
            <button title=Tip></button>
            <button class=icon></button>
            <input type=submit> <input type=button value=Valued>
            <div role="unheard-of button">Fallback</div>
            <button style=display:none>Gone</button> <button style=visibility:hidden>Unseen</button>
            <form><input name=id placeholder=Hint> <label>Wrapped <input name=name value=no></label></form>
            """);

    assertThat(ui.search(Query.role(Role.BUTTON)).list())
        .extracting(Element::name)
        .containsExactly(
            "From elsewhere",
            "Labelled",
            "Two words",
            "Picture",
            "Drawing",
            "Tip",
            "Generated",
            "Submit",
            "Valued",
            "Fallback");
    assertThat(ui.search(Query.role(Role.EDIT)).list())
        .extracting(Element::name)
        .containsExactly("Hint", "Wrapped");
  }

  @Test
  void aSentenceReadsWholeAndPressingItSparesItsLink() {
    UiState ui =
        web.show(
            """
            <p style="width: max-content" onmousedown="log(event.target.localName)">See
              <a href=#>all of the many terms</a> <b>no</b>w</p>""");

    ui.search(Query.text("See all of the many terms now")).act();
    web.act(Query.role(Role.LINK).named("all of the many terms"), Action.press());

    assertThat(web.log().lines()).containsExactly("p", "a");
  }

  @Test
  void clickableElementsWithoutRolesAreFoundByTheirText() {
    web.show(
        """
        <div onclick="log('attribute')">By attribute</div>
        <div style="cursor: pointer" id=card><span>By cursor</span></div>
        <div><span>Other</span> <span id=bare>By listener</span></div>
        <script>
          card.addEventListener('click', () => log('cursor'));
          bare.addEventListener('click', () => log('listener'));
        </script>""");

    for (String text : List.of("By attribute", "By cursor", "By listener")) {
      web.observe().search(text).act();
    }

    assertThat(web.log().lines()).containsExactly("attribute", "cursor", "listener");
  }

  @Test
  void shadowRootsAreReadAndOperatedWhetherOpenOrClosed() {
    UiState ui =
        web.show(
            """
            <open-box>Slotted<i slot=nowhere>Unslotted</i></open-box> <closed-box></closed-box> <div id=plain></div>
            <script>
              const define = (tag, mode, html) => customElements.define(tag, class extends HTMLElement {
                constructor() { super(); this.attachShadow({mode}).innerHTML = html; }
              });
              define('open-box', 'open', `<button onclick="log('open')"><slot></slot></button>`);
              define('inner-box', 'closed', `<label>Deep <input oninput="log(value)"></label>`);
              define('closed-box', 'closed', `<button onclick="log('closed')">Closed</button><inner-box></inner-box>`);
              plain.attachShadow({mode: 'closed'}).innerHTML = '<p>In a div</p>';
            </script>""");

    assertThat(ui.outline()).contains("In a div").doesNotContain("Unslotted");
    web.act(Query.button("Slotted"), Action.press());
    web.act(Query.button("Closed"), Action.press());
    worked(web.act(edit("Deep"), Action.setText("typed")));

    assertThat(web.log().lines()).containsExactly("open", "closed", "typed");
  }

  @Test
  void aPageCannotMisleadTheReaderByChangingBuiltIns() {
    UiState ui =
        web.show(
            """
            <button>Real</button>
            <script>
              Element.prototype.getBoundingClientRect = JSON.stringify = Array.prototype.push = null;
            </script>""");

    assertThat(ui.search(Query.button("Real")).one().bounds()).isPresent();
  }

  @Test
  void noKindOfPasswordIsRead() {
    web.show(
        """
        <label id=whole>Pass <input type=password id=p value=s3cret-1></label>
        <button aria-labelledby="whole p">x</button>
        <input aria-label=Masked style="-webkit-text-security: disc" value=s3cret-2>
        <input aria-label=Hinted autocomplete=new-password value=s3cret-3>
        <p>Code <span style="-webkit-text-security: disc">s3cret-4</span></p>
        <button onclick="p.type = 'text'; log(p.type)">Reveal</button>""");

    UiState revealed = web.act(Query.button("Reveal"), Action.press()).then();

    web.log().await("text");
    assertThat(revealed.search(Query.role(Role.EDIT)).list())
        .hasSize(3)
        .allMatch(field -> field.is(State.PASSWORD) && field.value().isEmpty());
    assertThat(revealed.elements())
        .noneMatch(
            element -> (element.name() + revealed.inspect(element.ref())).contains("s3cret"));
  }

  @Test
  void aPasswordInTheAddressIsNotShown() {
    String url = web.site().serve("<p>Untitled").replace("//", "//ada:s3cret@");

    UiState ui = web.observe().page().navigate(url);

    assertThat(ui.root().url().orElseThrow() + ui.root().title() + ui)
        .contains("Untitled")
        .doesNotContain("s3cret");
  }

  @Test
  void aHugeTableLeavesRoomForWhatFollowsAndCanBeReadOn() {
    UiState ui =
        web.show(
            "<table style='table-layout: fixed; width: 200px'>"
                + IntStream.range(0, 7_000)
                    .mapToObj(row -> "<tr><td>Row " + row)
                    .collect(Collectors.joining())
                + "</table><button onclick=log('after')>After</button>");

    Element table = ui.search(Query.role(Role.TABLE)).one();
    assertThat(table.isTruncated()).isTrue();
    UiState more = ui.load(table.ref());
    Element longer = more.search(Query.role(Role.TABLE)).one();
    assertThat(longer.children()).hasSizeGreaterThan(table.children().size());
    assertThat(longer.children().stream().map(row -> row.children().get(0).name()).toList())
        .isEqualTo(IntStream.range(0, longer.children().size()).mapToObj(n -> "Row " + n).toList());

    UiState end = web.act(Query.button("After"), Action.press()).then();

    web.log().await("after");
    assertThat(end.search(Query.role(Role.CELL).named("Row 6999")).count()).isOne();
  }

  @Test
  void aDeepTreeIsCutAndSaysSo() {
    UiState ui =
        web.show(
            """
            <body><script>
              let parent = document.body;
              for (let level = 0; level < 1000; level++) {
                parent = parent.appendChild(document.createElement('div'));
                parent.id = 'level' + level;
              }
              parent.textContent = 'Bottom';
            </script>""");

    for (int loads = 0; loads < 5; loads++) {
      Optional<Element> cut = ui.elements().stream().filter(Element::isTruncated).findFirst();
      assertThat(cut.isPresent()).isEqualTo(ui.search(Query.any().named("Bottom")).isEmpty());
      ui = cut.isPresent() ? ui.load(cut.get().ref()) : ui;
    }

    assertThat(ui.search(Query.any().named("Bottom")).count()).isOne();
  }

  @Test
  void preformattedTextKeepsItsLines() {
    UiState ui = web.show("<pre id=code>one\n  two</pre>");

    assertThat(ui.search(Query.id("code")).one().name()).isEqualTo("one\n  two");
  }

  @Test
  void aLongTextIsCutAndCanBeReadOn() {
    UiState ui = web.show("<textarea aria-label=Long>" + "word\n".repeat(2_000) + "end</textarea>");

    Element field = ui.search(edit("Long")).one();

    assertThat(field.value().orElseThrow()).hasSize(4_096);
    assertThat(ui.readText(field.ref(), 10_000, 10).text()).isEqualTo("end");
  }

  @Test
  void whatIsScrolledOutOfItsBoxIsOffscreenUnlessItEscapesTheBox() {
    UiState ui =
        web.show(
            """
            <div style="height: 50px; overflow: auto">
              <button>Top</button><div style="height: 200px"></div><button>Below</button>
              <button style="position: fixed; top: 300px; left: 0">Fixed</button>
              <button style="position: absolute; top: 400px; left: 0">Absolute</button>
            </div>""");

    assertThat(ui.search(Query.role(Role.BUTTON).with(State.OFFSCREEN)).list())
        .extracting(Element::name)
        .containsExactly("Below");
  }

  @Test
  void textOnACanvasIsReadByOcrAndCanBeClicked() {
    web.show(
        """
        <canvas id=c width=500 height=160 onclick="log(event.offsetY > 80 ? 'lower' : 'upper')"></canvas>
        <script>
          const pen = c.getContext('2d');
          pen.font = '28px sans-serif';
          pen.fillText('Quarterly revenue', 20, 50);
          pen.fillText('Launch rocket', 20, 130);
        </script>""");

    UiState ui = web.page().observe();

    assertThat(ui.search("Quarterly revenue").one().source()).isEqualTo(Source.OCR);
    ui.search("Launch rocket").act();
    web.log().await("lower");
  }
}
