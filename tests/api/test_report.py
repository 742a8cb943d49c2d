import pickle
import re
import subprocess
import sys
from itertools import combinations
from math import dist

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import xulase
from pages import ENGLISH, MARKUP, UYGHUR, Page, text_of
from xulase import Document, Summarizer, XulaseError, report, uyghur
from xulase._engine.config import METHODS
from xulase.report import markup, tree


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("text", [ENGLISH, UYGHUR], ids=["en", "ug"])
def test_the_page_shows_the_summary_and_the_whole_text(text, method):
    summary = xulase.summarize(text, 3, method=method)
    page = Page(summary.to_html())
    page.check_links()
    chosen = [sentence.text for sentence in summary.sentences]
    assert [text_of(item.find("p")) for item in page.having("summary")[0].find("ol")] == chosen
    assert [text_of(node) for node in page.root.iter("mark")] == chosen
    assert [text_of(node) for node in page.sentences()] == [span.text for span in xulase.split_sentences(text)]
    assert len(page.having("text")[0].findall(".//p")) == 5
    assert [text_of(node) for node in page.having("keyphrases")[0].findall(".//a/bdi")] == list(
        map(str, summary.keyphrases)
    )
    for mark, sentence in zip(page.root.iter("mark"), summary.sentences, strict=True):
        assert mark.find("a").text == f"{'ABCDEFGH'[sentence.theme]} {sentence.index + 1}"
    assert len(page.having("node")) == len(page.sentences()) == len(page.having("link")) + 1
    assert len(page.having("cut")) == len(summary.themes) - 1
    assert all(page.reasons())


def test_reasons_are_true():
    summary = xulase.summarize(ENGLISH, ratio=1, title="Grapes and raisins", query="silt", method="subtheme")
    for sentence, reasons in zip(summary.sentences, Page(summary.to_html()).reasons(), strict=True):
        said, text = " | ".join(reasons), sentence.text.lower()
        assert ("Opens the text" in said) == (sentence.index == 0)
        assert ("query" in said) == ("silt" in text)
        assert ("Has 100% of the title" in said) == ("grapes" in text and "raisins" in text)
        assert ("title" in said) == ("grapes" in text or "raisins" in text)
        assert ("Best score" in said) == (sentence.score == max(other.score for other in summary.sentences))
        assert f"a sub-theme of {len(summary.themes[sentence.theme].sentences)} sentences" in said


def test_reasons_name_only_what_the_method_looks_at():
    def reasons(method, count):
        return Page(xulase.summarize(ENGLISH, count, title="The karez", method=method).to_html()).reasons()

    assert reasons("lead", 2) == [["Opens the text"], ["2nd sentence of the text"]]
    assert reasons("lexrank", 1) == [["Most central sentence"]]
    assert re.fullmatch(r"Has \d keyphrases", *reasons("semantic", 1)[0])


def test_an_unmatched_query_is_admitted():
    assert "no sentence matches" in xulase.summarize(ENGLISH, query="zebra").to_html()
    assert "no sentence matches" not in xulase.summarize(ENGLISH, query="grape").to_html()


@pytest.mark.parametrize(
    ("script", "direction", "language"),
    [("arabic", "rtl", "ug"), ("latin", "ltr", "ug-Latn"), ("cyrillic", "ltr", "ug-Cyrl")],
)
def test_direction_follows_the_script(script, direction, language):
    page = Page(xulase.summarize("Linux " + uyghur.convert(UYGHUR, script)).to_html())
    assert page.root.find(".//article").get("dir") == direction
    assert {node.get("dir") for node in page.having("text")[0].iter("p")} == {direction}
    assert {node.get("lang") for node in page.having("own")} == {language}


@pytest.mark.parametrize("run", ["C++", ".NET", "Linux (Ubuntu 22.04)", "/usr/bin/", "3D", "apt-get install -y gcc"])
def test_latin_runs_are_isolated_whole(run):
    assert markup.inline(f"بۇ ({'ۋە'} {run}) بار.", "rtl") == f'بۇ (ۋە <bdi dir="ltr">{run}</bdi>) بار.'


def test_a_keyphrase_never_splits_a_run():
    assert markup.inline("بۇ Red Hat نەشرى", "rtl", [(7, 16, 0), (7, 10, 1)]) == (
        'بۇ <bdi dir="ltr">Red <span class="k k0 k1">Hat</span></bdi><span class="k k0 k1"> نەشرى</span>'
    )


def test_a_line_in_another_language_has_its_own_direction():
    assert markup.direction("They call the ئۆرۈك an apricot.", "rtl") == "ltr"
    assert markup.direction("sudo apt-get install gcc نى يېزىڭ.", "rtl") == "rtl"
    assert markup.direction("بۇ بىر QR كودى.", "ltr") == "rtl"


def test_users_text_stays_text():
    texts = [Document.from_sentences([f"Water {MARKUP}", "Deep wells."], MARKUP), f"Wells {MARKUP}"]
    summary = xulase.summarize_together(texts, 3, query=MARKUP)
    for html in (summary.to_html([None, MARKUP], title=MARKUP), report.page([summary] * 2, [MARKUP] * 2, title=MARKUP)):
        page = Page(html)
        assert text_of(page.root.find(".//title")) == text_of(page.root.find(".//h1")) == MARKUP
        assert text_of(page.sentences()[0]) == f"Water {MARKUP}"
        assert len(page.root.findall(".//script")) == 1
        assert not [node for node in page.root.iter() if {"src", "onerror"} & node.attrib.keys()]


def test_characters_that_a_page_cannot_hold():
    text = "One\ud800 two\0 \x1b[31m \u202ethree\u2066 fo\u200cur."
    html = xulase.summarize(Document.from_sentences([text], text)).to_html()
    shown = text_of(Page(html.encode().decode()).sentences()[0])
    assert shown == "One\ufffd two\ufffd \ufffd[31m three fo\u200cur."


PIECES = [
    "ئۆرۈك",
    "باغ",
    "water",
    "C++",
    " ",
    " ",
    ". ",
    "\n",
    "\r\n",
    "(",
    ")",
    "<",
    "&",
    "\u202e",
    "\ud800",
    "😀",
    "水",
]


@settings(deadline=None, max_examples=60)
@given(st.lists(st.lists(st.sampled_from(PIECES) | st.characters(), max_size=60).map("".join), max_size=3))
def test_any_texts_are_shown_whole(texts):
    page = Page(xulase.summarize_together(texts).to_html().encode().decode())
    page.check_links()
    shown = "".join(map(text_of, page.sentences()))
    assert "".join(shown.split()) == "".join(markup.printable("".join(texts)).split())


def test_empty_summaries_say_why():
    assert "nothing to summarize" in xulase.summarize(" \n").to_html()
    page = Page(xulase.summarize(ENGLISH, words=1).to_html())
    assert "No sentence fits" in text_of(page.having("empty")[0])
    assert len(page.sentences()) == 19


def test_sources_are_named():
    texts = [
        Document(text, title) for text, title in zip(ENGLISH.split("\n\n"), ["Canals", None, "Grapes"], strict=False)
    ]

    def names(page):
        return [text_of(node) for node in page.root.iter("h3")]

    summary = xulase.summarize_together(texts, 4)
    assert names(Page(summary.to_html())) == ["Canals", "Text 2", "Grapes"]
    page = Page(summary.to_html(["a.txt", "b.txt", None]))
    page.check_links()
    assert names(page) == ["a.txt", "b.txt", "Grapes"]
    assert [own[0] for own in page.reasons()] == [f"From {names(page)[s.source]}" for s in summary.sentences]
    page = Page(xulase.summarize_together([text.text for text in texts], title="The karez").to_html())
    assert (text_of(page.root.find(".//h1")), names(page)[0]) == ("The karez", "Text 1")


def test_several_summaries_share_a_page():
    summaries = [xulase.summarize(text) for text in (ENGLISH, UYGHUR, "")]
    page = Page(report.page(summaries, ["a.txt", "b.txt", None]))
    page.check_links()
    assert [text_of(link) for link in page.root.findall(".//nav//a")] == ["a.txt", "b.txt", "Summary 3"]
    assert [node.get("dir") for node in page.root.iter("article")] == ["ltr", "rtl", "ltr"]
    assert report.page(summaries[:1]) == summaries[0].to_html()
    assert "no summaries" in report.page([])
    named = iter([(summaries[0], None)] * 10)
    next(report.stream(named))
    assert len(list(named)) == 8


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda summary: summary.to_html(["a", "b"]), "one name for each text: 1, not 2"),
        (lambda summary: summary.to_html("a"), "names must be a list"),
        (lambda summary: summary.to_html(title=3), "title must be a str"),
        (lambda summary: report.page([summary.text]), "must be a Summary"),
        (lambda summary: list(report.stream([summary])), "a pair of a summary and its name"),
        (lambda summary: report.outline_page(summary, [summary]), "a pair of a section and its summary"),
    ],
)
def test_bad_arguments(call, message):
    with pytest.raises(XulaseError, match=message):
        call(xulase.summarize(ENGLISH))


def test_a_forest_has_a_picture_a_block_and_a_row_a_sub_theme():
    summary = Summarizer(block_sentences=40).summarize((ENGLISH + "\n" + UYGHUR + "\n") * 4)
    page = Page(summary.to_html())
    page.check_links()
    assert len(page.having("rows")) == 4
    assert sum(int(node.text) for node in page.having("size")) == len(page.sentences())
    assert len(page.having("label")) == len(summary.themes)


@given(
    st.lists(st.floats(0, 1, exclude_max=True), max_size=70), st.sets(st.integers(0, 70), max_size=10), st.booleans()
)
def test_nodes_stay_apart_and_inside_the_picture(shares, chosen, rtl):
    edges = [(0, 0.0), *((min(index - 1, int(share**0.2 * index)), 0.5) for index, share in enumerate(shares, 1))]
    picture = tree.of_sentences(edges, dict.fromkeys(range(len(edges)), 0), chosen & set(range(len(edges))), rtl)
    assert picture or len(edges) > 20
    for node in picture.nodes if picture else ():
        assert node.radius <= node.x <= tree.WIDTH - node.radius
        assert node.radius <= node.y <= picture.height - node.radius
    for one, other in combinations(picture.nodes if picture else (), 2):
        assert dist((one.x, one.y), (other.x, other.y)) >= one.radius + other.radius - 0.2


def test_the_notebook_gets_only_a_frame(monkeypatch):
    summary = xulase.summarize(ENGLISH + MARKUP)
    nodes = list(Page(summary._repr_html_()).root.iter())
    assert [(node.tag, node.get("id"), node.get("class")) for node in nodes] == [
        ("div", None, None),
        ("iframe", None, None),
    ]
    assert nodes[1].get("srcdoc").replace('<base href="about:srcdoc">\n', "") == summary.to_html()
    monkeypatch.setattr(report, "MAX_NOTEBOOK_CHARS", 100)
    assert summary._repr_html_() is None


def test_the_page_is_the_same_after_pickling():
    summary = xulase.summarize(UYGHUR, query="سۇ")
    assert pickle.loads(pickle.dumps(summary)).to_html() == summary.to_html()


def test_jinja_is_imported_only_for_a_report():
    code = "import sys, xulase; xulase.summarize('One. Two.').to_dict(); assert 'jinja2' not in sys.modules"
    subprocess.run([sys.executable, "-c", code], check=True)
