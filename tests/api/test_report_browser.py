"""The report in a real browser. Skipped without playwright and chromium."""

import pytest

import xulase
from pages import ENGLISH, MARKUP, UYGHUR

expect = pytest.importorskip("playwright.sync_api").expect

CONTRAST = """([front, back]) => {
  const light = (colour) => colour.match(/[\\d.]+/g).slice(0, 3).map((value) => ((value / 255 + 0.055) / 1.055) ** 2.4)
    .reduce((sum, value, place) => sum + value * [0.2126, 0.7152, 0.0722][place], 0.05);
  const probe = document.body.appendChild(document.createElement("i"));
  probe.style.cssText = `color: var(${front}); background: var(${back})`;
  const { color, backgroundColor } = getComputedStyle(probe);
  return light(color) / light(backgroundColor);
}"""


@pytest.fixture
def show(browser, tmp_path):
    """Opens a page, which must log no error and ask for nothing but itself."""
    file, events, pages = tmp_path / "report.html", [], []

    def open_page(html, width=1200, **options):
        file.write_text(html, "utf-8")
        pages.append(page := browser.new_page(viewport={"width": width, "height": 700}, **options))
        for event in ("console", "pageerror", "dialog"):
            page.on(event, lambda happened: events.append(happened))
        page.on("request", lambda request: request.url == file.as_uri() or events.append(request))
        page.goto(file.as_uri())
        return page

    yield open_page
    for page in pages:
        page.close()
    assert not events


@pytest.mark.parametrize("scripts", [True, False])
def test_the_tree_the_text_and_the_summary_are_linked(show, scripts):
    summary = xulase.summarize(UYGHUR, 3)
    page = show(summary.to_html(), java_script_enabled=scripts)
    page.locator(".tree .chosen").last.click()
    expect(page.locator("mark:target")).to_be_in_viewport()
    page.locator("mark:target a").click()
    expect(page.locator(".summary li:target .why")).to_be_in_viewport()


def test_keyphrases_and_sub_themes_light_up(show):
    summary = xulase.summarize(ENGLISH + MARKUP)
    page = show(summary.to_html())
    page.locator(".keyphrases a").first.click()
    expect(page.locator(".lit")).to_have_count(len(summary.keyphrases[0].spans))
    page.locator(".legend a").first.click()
    expect(page.locator(".lit")).to_have_count(len(summary.themes[0].sentences))
    page.keyboard.press("Escape")
    expect(page.locator(".lit")).to_have_count(0)


def test_mixed_text_reads_from_the_right(show):
    page = show(xulase.summarize("Linux سىستېمىسىدا C++ تىلى ئىشلىتىلىدۇ.").to_html())
    lefts = page.locator(".summary p.own").evaluate("""(line) => {
      const lefts = {}, walker = document.createTreeWalker(line, NodeFilter.SHOW_TEXT), range = new Range();
      for (let node; (node = walker.nextNode()); )
        for (let at = 0; at < node.length; at++) {
          range.setStart(node, at);
          range.setEnd(node, at + 1);
          lefts[node.data[at]] = range.getBoundingClientRect().left;
        }
      return lefts;
    }""")
    assert sorted("LxمC+ۇ.", key=lefts.get) == list(".ۇC+مLx")


@pytest.mark.parametrize("text", [UYGHUR, UYGHUR * 60, ENGLISH], ids=["ug", "long", "en"])
def test_nothing_overflows_a_phone(show, text):
    page = show(xulase.summarize(f"{'w' * 300}.\n{text}", title="t" * 200, method="lead").to_html(), width=320)
    assert page.evaluate("document.documentElement.scrollWidth") == 320


def test_colours_are_legible_by_day_by_night_and_on_paper(show):
    page = show(xulase.summarize(ENGLISH).to_html())
    for media, scheme, dark in [("screen", "light", False), ("screen", "dark", True), ("print", "dark", False)]:
        page.emulate_media(media=media, color_scheme=scheme)
        for colour in ["--ink", "--soft", *(f"--c{number}" for number in range(8))]:
            contrast = page.evaluate(CONTRAST, [colour, "--card"])
            assert (contrast if dark else 1 / contrast) >= 4.5, (media, scheme, colour)


def test_the_end_of_a_long_text_can_be_reached(show):
    page = show(xulase.summarize(UYGHUR * 150 + "\nكارىز تۇرپاندا بار.", 1, query="كارىز").to_html())
    page.locator(".summary .tag").click()
    expect(page.locator("mark")).to_be_in_viewport()


def test_a_notebook_is_left_alone(show):
    frames = "".join(xulase.summarize(text)._repr_html_() for text in (UYGHUR, ENGLISH))
    page = show(f'<!DOCTYPE html><meta charset="utf-8"><h1>Notebook</h1>{frames}', width=900)
    assert page.evaluate("[document.styleSheets.length, document.querySelectorAll('[id]').length]") == [0, 0]
    frame = page.frame_locator("iframe").first
    frame.locator(".summary .tag").last.click()
    expect(frame.locator("mark:target")).to_be_in_viewport()
    frame.locator(".keyphrases a").first.click()
    expect(frame.locator(".lit").first).to_be_visible()
