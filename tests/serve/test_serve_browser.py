"""Each of the page's jobs in a real browser, in Uyghur and in English."""

import re
from pathlib import Path

import pytest

import xulase
from pages import ENGLISH, MARKUP, UYGHUR, Page, text_of
from sample_files import pdf
from xulase import uyghur
from xulase.report.words import words

expect = pytest.importorskip("playwright.sync_api").expect
expect.set_options(timeout=30_000)

TEXTS = {"ug": UYGHUR, "en": ENGLISH}
QUESTIONS = {"ug": "قار سۈيى", "en": "silt"}
both_languages = pytest.mark.parametrize("language", TEXTS)

DROP = """([name, text]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], name));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


def chapters(text):
    return "".join(f"## {part.split()[1]} {number}\n\n{part}\n\n" for number, part in enumerate(text.split("\n\n"), 1))


@pytest.fixture
def visit(browser, server):
    """Opens the page, which must break no policy, raise no error and ask no other server for anything."""
    contexts, faults = [], []

    def open_page(locale, width=1280):
        options = {"viewport": {"width": width, "height": 800}, "permissions": ["clipboard-read", "clipboard-write"]}
        contexts.append(browser.new_context(locale=locale, **options))
        page = contexts[-1].new_page()
        page.on("console", lambda message: "status of 4" in message.text or faults.append(message.text))
        page.on("pageerror", lambda error: faults.append(error))
        page.on("dialog", lambda dialog: faults.append(dialog))
        page.on("request", lambda request: server.address in request.url or faults.append(request.url))
        page.goto(server.address)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


def press(page, say, key):
    page.get_by_role("button", name=say(key), exact=True).click()


def paste(page, say, text):
    page.get_by_role("textbox", name=say("your_text")).fill(text)
    press(page, say, "summarize")


def expect_summary(page, summary):
    sentences = [sentence.text for sentence in summary.sentences]
    assert sentences
    expect(page.locator(".summary p.own")).to_have_text(sentences)
    expect(page.locator(".text mark")).to_contain_text(sentences)


def downloaded(page, say, key):
    with page.expect_download() as download:
        press(page, say, key)
    return Path(download.value.path()).read_text("utf-8-sig")


@both_languages
def test_paste_lengthen_ask_copy_and_save(visit, language):
    page, say, text = visit(language), words(language), TEXTS[language]
    expect(page.locator("html")).to_have_attribute("dir", say.direction)
    paste(page, say, text)
    expect_summary(page, xulase.summarize(text))
    page.locator(".keyphrases a").first.click()
    expect(page.locator(".lit").first).to_be_in_viewport()

    page.get_by_role("slider", name=say("length")).fill("6")
    expect_summary(page, xulase.summarize(text, 6))
    page.get_by_role("slider").fill("1")
    page.get_by_role("searchbox", name=say("ask")).fill(QUESTIONS[language])
    answer = xulase.summarize(text, 1, query=QUESTIONS[language])
    assert answer.text != xulase.summarize(text, 1).text
    expect_summary(page, answer)

    press(page, say, "copy")
    expect(page.get_by_role("status")).to_have_text(say("copied"))
    assert page.evaluate("navigator.clipboard.readText()") == answer.text
    assert downloaded(page, say, "download_text") == f"{answer.text}\n"
    assert downloaded(page, say, "download_report") == answer.to_html()


@both_languages
def test_a_dropped_book_is_shown_by_chapter(visit, language, tmp_path):
    (path := tmp_path / "book.md").write_text(chapters(TEXTS[language]), "utf-8")
    page, say, outline = visit(language), words(language), xulase.outline(xulase.read(path), 1)
    page.evaluate(DROP, [path.name, path.read_text("utf-8")])
    titles = [entry.section.title for entry in outline]
    expect(page.locator(".contents a > bdi")).to_have_text(titles)
    page.get_by_role("checkbox", name=say("by_chapter")).check()
    expect(page.locator(".summary h3")).to_have_text(titles)
    page.get_by_role("slider").fill("1")
    expect(page.locator(".summary p.own")).to_have_text([entry.summary.text for entry in outline])
    page.locator(".contents a").last.click()
    expect(page.locator("h3:target")).to_be_in_viewport()


@both_languages
def test_a_chosen_pdf_shows_its_pages(visit, language):
    page, say = visit(language), words(language)
    lines = ["The river flooded the old town in the night.", "Farmers planted apricot trees on the hill."]
    content = pdf([[(72, 600, 10, line)] for line in lines])
    with page.expect_file_chooser() as chooser:
        press(page, say, "choose_file")
    chooser.value.set_files({"name": "a.pdf", "mimeType": "application/pdf", "buffer": content})
    page.get_by_role("slider").press("End")
    expect(page.locator(".where")).to_have_text([say("page", number=number) for number in (1, 2)])


@both_languages
def test_the_text_changes_script(visit, language, tmp_path):
    (path := tmp_path / "book.md").write_text(chapters(UYGHUR), "utf-8")
    page, say, summary = visit(language), words(language), xulase.summarize(xulase.read(path))
    page.locator("#file").set_input_files(path)
    for script in ("latin", "cyrillic", "arabic"):
        page.get_by_role("combobox", name=say("script")).select_option(script)
        expect(page.locator(".summary p.own")).to_have_text(uyghur.convert(summary.text, script).splitlines())
        expect(page.locator(".text h3").last).to_have_text(uyghur.convert(xulase.read(path).sections[-1].title, script))


def test_the_page_changes_language_and_keeps_the_text(visit):
    page = visit("tr")
    press(page, words("ug"), "try_example")
    expect(page.locator(".summary h2")).to_have_text("خۇلاسە")
    for name, heading, word in [
        ("Уйғурчә", "Хуласә", "китаб"),
        ("Uyghurche", "Xulase", "kitab"),
        ("English", "Summary", "kitab"),
    ]:
        page.get_by_role("button", name=name).click()
        expect(page.locator(".summary h2")).to_have_text(heading)
        expect(page.locator(".text")).to_contain_text(word)
    press(page, words("en"), "another_text")
    expect(page.get_by_role("textbox", name="Your text")).to_be_focused()
    page.reload()
    expect(page.locator("html")).to_have_attribute("lang", "en")


@both_languages
def test_errors_name_the_cause(visit, language):
    page, say = visit(language), words(language)
    press(page, say, "summarize")
    expect(page.get_by_role("alert")).to_have_text(say("no_input"))
    for text, key in [("not a PDF", "error_damaged"), ("a" * 3_000_001, "error_too_large")]:
        page.evaluate(DROP, ["a.pdf", text])
        expect(page.get_by_role("alert")).to_contain_text(say(key))


def test_markup_stays_text(visit):
    page, say = visit("en"), words("en")
    page.evaluate(DROP, [f"{MARKUP}.txt", f"Water {MARKUP}"])
    expect(page.locator("#result h1")).to_have_text(f"{MARKUP}.txt")
    page.get_by_role("searchbox").fill(MARKUP)
    expect(page.locator(".query")).to_contain_text(MARKUP)
    expect(page.locator(".text")).to_contain_text("<script>alert(1)</script>")
    expect(page.locator("#result script, #result img")).to_have_count(0)
    assert text_of(Page(downloaded(page, say, "download_report")).root.find(".//h1")) == f"{MARKUP}.txt"


@both_languages
def test_the_keyboard_alone_will_do_on_a_phones_width(visit, language):
    page, text = visit(language, width=320), TEXTS[language]

    def tab_to(name):
        for _ in range(12):
            page.keyboard.press("Tab")
            if page.evaluate("document.activeElement.id") == name:
                return
        pytest.fail(f"the keyboard does not reach {name}")

    def check_layout_and_names():
        assert page.evaluate("document.documentElement.scrollWidth") == 320
        controls = re.findall(
            r"- '?(?:button|textbox|searchbox|slider|combobox|checkbox|link)\b(.*)",
            page.locator("body").aria_snapshot(),
        )
        assert len(controls) > 5
        assert [control for control in controls if not control.startswith(' "')] == []

    check_layout_and_names()
    tab_to("text")
    page.keyboard.insert_text(text)
    page.keyboard.press("Control+Enter")
    expect(page.locator("#length")).to_be_focused()
    page.keyboard.press("ArrowUp")
    expect_summary(page, xulase.summarize(text, len(xulase.summarize(text).sentences) + 1))
    expect(page.get_by_role("status")).to_have_text(words(language)("ready"))
    check_layout_and_names()
    tab_to("back")
    page.keyboard.press("Enter")
    expect(page.locator("#text")).to_be_focused()
