"""The report's chapters, places and languages, and the pages of an outline and a digest."""

import re
from string import Formatter

import pytest
from hypothesis import given
from hypothesis import strategies as st

import xulase
from pages import ENGLISH, MARKUP, UYGHUR, Page, book, text_of
from xulase import Document, Place, XulaseError, report, uyghur
from xulase.readers.builder import DocumentBuilder
from xulase.report.words import SCRIPTS, words

BOOK = book()


def texts(nodes):
    return [text_of(node).strip() for node in nodes]


def test_chapters_have_headings_and_a_list_of_contents():
    summary = xulase.summarize(BOOK, 4)
    page = Page(summary.to_html())
    page.check_links()
    titles = [section.title for section in BOOK.sections]
    assert len(titles) == 6
    headings = page.having("text")[0].findall(".//h3")
    assert [heading.split("Page ")[-1].split(" ", 1)[-1] for heading in texts(headings)[:5]] == titles[:5]
    assert texts(headings)[5] == "Sources"
    links = page.having("contents")[0].findall(".//a")
    assert texts(link.find("bdi") for link in links) == titles
    assert [link.get("href") for link in links] == [f"#{heading.get('id')}" for heading in headings]
    assert texts(link.find("small") for link in links)[:2] == ["Page 10", "Page 20"]
    picks = [sum(sentence.section == title for sentence in summary.sentences) for title in titles]
    assert [int(link.findtext("span", "0")) for link in links] == picks


def test_each_pick_says_where_it_stands():
    summary = xulase.summarize(BOOK, 4)
    page = Page(summary.to_html())
    assert [texts(where) for where in page.having("where")] == [
        [s.section, f"Page {s.page}"] for s in summary.sentences
    ]
    assert texts(page.having("at"))[:4] == ["Page 10", "Page 11", "Page 20", "Page 21"]


def test_times_and_speakers_are_named():
    builder = DocumentBuilder()
    builder.add("paragraph", "The wells ran dry in spring.", places=[Place(0, time=65.5, speaker=MARKUP)])
    builder.add("paragraph", "Farmers dug a new canal.", places=[Place(0, time=3725)])
    page = Page(xulase.summarize(builder.finish(), 2).to_html())
    assert [texts(where) for where in page.having("where")] == [["1:05", MARKUP], ["1:02:05"]]
    assert texts(page.having("at")) == [f"1:05 · {MARKUP}", "1:02:05"]


def test_a_plain_transcript_reads_as_it_was_typed():
    turns = ["Alice: Rain fell here all night.", "Bob: Yes it did. The river rose."] * 4
    page = Page(xulase.summarize("\n".join(turns), 1, query="river").to_html())
    assert texts(page.having("text")[0].iter("p")) == turns
    assert (texts(page.having("where")), page.having("apart")) == (["Bob"], [])


def test_what_is_not_running_text_is_set_apart_but_kept():
    page = Page(xulase.summarize(BOOK).to_html())
    code, references = page.having("apart")
    assert texts([code.find("summary"), references.find("summary")]) == ["Code", "References"]
    assert ("open" in code.attrib, "open" in references.attrib) == (True, False)
    assert text_of(code.find("p")).endswith("dig(well)\n    lift(soil)")
    assert len(references.findall("p")) == 20


KINDS = ["paragraph", "heading", "item", "quote", "caption", "table", "note", "reference", "code", "other"]
blocks = st.lists(
    st.tuples(st.sampled_from(KINDS), st.sampled_from([*ENGLISH.split(". ")[:4], "Wells. Canals.", "…"])), max_size=8
)


@given(st.lists(blocks, min_size=1, max_size=3), st.sampled_from([2, 1000]))
def test_any_blocks_are_shown_whole_with_every_sentence_in_a_tree(sources, tree_size):
    documents = []
    for source in sources:
        builder = DocumentBuilder()
        for kind, text in source:
            builder.add(kind, text)
        documents.append(builder.finish())
    summary = xulase.Summarizer(block_sentences=tree_size).summarize_together(documents, 3)
    page = Page(summary.to_html())
    page.check_links()
    shown = "".join(map(text_of, page.sentences()))
    assert "".join(shown.split()) == "".join("".join(document.text for document in documents).split())
    drawn = sum(int(node.text) for node in page.having("size")) or len(page.having("node"))
    assert drawn == len(page.sentences())


def test_a_pick_is_never_folded_away():
    builder = DocumentBuilder()
    builder.add("note", ENGLISH)
    [notes] = Page(xulase.summarize(builder.finish(), 2).to_html()).having("apart")
    assert ("open" in notes.attrib, len(notes.findall(".//mark"))) == (True, 2)


def test_a_shortened_sentence_is_shown_cut_in_the_summary_and_whole_in_the_text():
    summary = xulase.summarize(UYGHUR, 1, chars=70, shorten=True)
    [sentence], page = summary.sentences, Page(summary.to_html())
    assert texts(page.having("summary")[0].findall("ol/li/p")) == [summary.text] != [sentence.text]
    [mark] = page.root.iter("mark")
    assert text_of(mark) == sentence.text
    for dropped in page.having("dropped"):
        dropped.set("class", "tag")  # which `text_of` leaves out
    assert text_of(mark) == "".join(span.text for span in sentence.kept)


def test_an_outline_shows_each_chapters_own_picks_in_the_whole_text():
    outline = xulase.outline(BOOK, 1)
    page = Page(report.outline_page(xulase.summarize(BOOK), outline))
    page.check_links()
    assert texts(page.having("summary")[0].findall("h3/a")) == [section.title for section in BOOK.sections[:5]]
    assert texts(page.root.iter("mark")) == [entry.summary.text for entry in outline]
    assert [texts(topics) for topics in page.having("topics")] == [
        [phrase.text for phrase in entry.summary.keyphrases[:5]] for entry in outline
    ]
    with pytest.raises(XulaseError, match="same document"):
        report.outline_page(xulase.summarize(UYGHUR), outline)


def test_one_chapter_has_a_report_of_its_own():
    summary = xulase.outline(BOOK, 1)[2].summary
    page = Page(summary.to_html())
    page.check_links()
    assert texts(page.root.iter("mark")) == [summary.text]
    start, end = summary.keyphrases[0].spans[0]
    assert BOOK.text[start:end] in " ".join(texts(page.having("k0", page.having("text")[0])))


@pytest.mark.parametrize(("language", "script"), SCRIPTS.items())
def test_a_uyghur_text_gets_a_page_in_its_own_script(language, script):
    page = Page(xulase.summarize(uyghur.convert(UYGHUR, script), 3).to_html())
    assert page.root.get("lang") == language
    assert text_of(page.root.find(".//h2")).lower() == uyghur.convert("خۇلاسە", script)
    assert words(language)("has_cue") in page.reasons()[-1] or words(language)("opens") in page.reasons()[0]
    assert not re.search(r"\b(the|of|sentences?|chosen)\b", text_of(page.root.find(".//main")))
    assert words(language)("translation") in text_of(page.root.find(".//footer"))


def test_the_language_of_a_page_can_be_chosen():
    page = Page(xulase.summarize(UYGHUR, 1, method="lead").to_html(language="en"))
    assert (page.root.find(".//article").get("dir"), page.reasons()) == ("ltr", [["Opens the text"]])
    assert {node.get("dir") for node in page.having("text")[0].iter("p")} == {"rtl"}
    with pytest.raises(XulaseError, match="choose from ug, ug-Latn, ug-Cyrl, en"):
        xulase.summarize(UYGHUR).to_html(language="fr")


@pytest.mark.parametrize("language", SCRIPTS)
def test_every_phrase_is_translated_and_keeps_its_values(language):
    def values(phrase):
        return {name for _, name, _, _ in Formatter().parse(phrase) if name}

    english, translated = words("en").phrases, words(language).phrases
    assert len(english) > 100
    for key, phrase in translated.items():
        assert phrase != english[key] or key == "name"
        assert values(phrase) == values(words("ug").phrases[key]) <= values(english[key])
        assert bool(re.search("[\u0620-\u06ff]", phrase)) == (language == "ug")


def test_english_numbers():
    say = words("en")
    places = [say("early", place=place).split()[0] for place in (2, 3, 11, 21, 1112)]
    assert places == ["2nd", "3rd", "11th", "21st", "1,112th"]
    assert [say("texts", count=count) for count in (1, 2)] == ["1 text", "2 texts"]


def test_a_digest_is_a_page_of_stories():
    stories = xulase.digest([UYGHUR, Document(ENGLISH, MARKUP), Document(ENGLISH + " It rained.", MARKUP)])
    page = Page(report.digest_page(stories, ["a.txt", MARKUP, None], keyphrases=2))
    first, second = page.having("story")
    assert texts([first.find("h2"), second.find("h2")]) == [MARKUP, "Story 2"]
    assert texts(first.find("details").iter("li")) == [MARKUP, "Text 3"]
    assert texts(second.findall("p")) == [f"{sentence} a.txt" for sentence in stories[1].summary.sentences]
    assert [node.get("dir") for node in second.findall("p")] == ["rtl", "rtl"]
    assert texts(first.find("ul")) == [phrase.text for phrase in stories[0].keyphrases[:2]]
    assert len(page.root.findall(".//script")) == 1
    assert "no summaries" in report.digest_page([])
    with pytest.raises(XulaseError, match="one name for each text"):
        report.digest_page(stories, ["a.txt"])
