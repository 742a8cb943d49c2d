"""A reader's blocks, the spread of picks over a long text, and outlines."""

import pickle
import random

import pytest

import xulase
from xulase import Block, Document, Layout, Place, Section
from xulase._engine.config import METHODS
from xulase.errors import InputTypeError
from xulase.readers.builder import DocumentBuilder


def prose(topic, sentences):
    """Each topic has made-up words of its own."""
    chance = random.Random(topic)
    words = [
        "".join(chance.choices("bdgklmnprst", k=2)).join(chance.choices("aiou", k=2)) + "x" * (n % 3) for n in range(60)
    ]
    return " ".join("The " + " ".join(chance.sample(words, 14)) + "." for _ in range(sentences))


def book(chapters, sentences):
    builder = DocumentBuilder()
    for number in range(chapters):
        builder.add("heading", f"{number + 1} Chapter", page=2 * number + 1)
        builder.add("paragraph", prose(number, sentences // 2), page=2 * number + 1)
        builder.add("heading", f"{number + 1}.1 More", 2, page=2 * number + 2)
        builder.add("paragraph", prose(number + 100, sentences // 2), page=2 * number + 2)
    return builder.finish("A book")


@pytest.mark.parametrize("method", METHODS)
def test_only_a_readers_running_blocks_give_sentences(method):
    builder = DocumentBuilder()
    running = {"paragraph": "The river rose\nall night.", "item": "Open the shelters", "quote": "We lost the bridge."}
    for kind in ("heading", "caption", "table", "note", "reference", "code", "other"):
        builder.add(kind, f"The zeppelin {kind} is about a zeppelin.")
    for kind, text in running.items():
        builder.add(kind, text)
    summary = xulase.summarize(builder.finish(), 99, method=method)
    assert [sentence.text for sentence in summary.sentences] == list(running.values())


def test_a_sentence_says_where_it_stands():
    builder = DocumentBuilder()
    builder.add("paragraph", "A preface comes first.")
    builder.open_section("One", 1)
    builder.add("paragraph", "The river rose. The bridge fell.", page=3, places=[Place(16, page=4)])
    builder.add("paragraph", "Nobody was hurt.", places=[Place(0, time=61.5, speaker="Ann")])
    rows = xulase.summarize(builder.finish(), 9).to_dict()["sentences"]
    assert [(row["section"], row["page"], row["time"], row["speaker"]) for row in rows] == [
        (None, None, None, None),
        ("One", 3, None, None),
        ("One", 4, None, None),
        ("One", None, 61.5, "Ann"),
    ]


def test_a_reference_list_in_a_readers_paragraphs():
    builder = DocumentBuilder()
    builder.add("paragraph", "The river rose all night and took the bridge.")
    builder.add("heading", "References")
    builder.add("item", "Li, A. (2019). River walls. Water Press.")
    document = builder.finish()
    assert [block.kind for block in document.blocks] == ["paragraph", "heading", "reference"]
    assert xulase.summarize(document, 9).text == "The river rose all night and took the bridge."


@pytest.mark.parametrize(
    "layout",
    [
        Layout((Block("paragraph", 0, 99),)),
        Layout((Block("paragraph", 4, 8), Block("paragraph", 0, 4))),
        Layout((Block("poem", 0, 4),)),
        Layout((("paragraph", 0, 4),)),
        Layout(sections=(Section("A", 0, 0, 4),)),
        Layout(places=(Place(0, page="one"),)),
        [],
    ],
)
def test_an_unsound_layout_is_refused(layout):
    with pytest.raises(InputTypeError):
        Document("Some text.", layout=layout)


@pytest.mark.parametrize("budget", [{"sentences": 10}, {"words": 150}])
def test_a_books_summary_covers_its_chapters(budget):
    summary = xulase.summarize(book(10, 120), **budget)
    assert len({sentence.section.split()[0].split(".")[0] for sentence in summary.sentences}) == 10


def test_a_long_text_without_headings_is_covered_by_sub_theme():
    parts = [prose(topic, 150) for topic in range(8)]
    summary = xulase.summarize(" ".join(parts), 8)
    assert len({number for number, part in enumerate(parts) for it in summary.sentences if it.text in part}) >= 7


def test_a_query_is_not_spread():
    text = book(10, 120).text.replace(prose(3, 6), prose(3, 6).replace("The ", "The zeppelin "))
    assert {it.section for it in xulase.summarize(text, 5, query="zeppelin").sentences} == {"4 Chapter"}


@pytest.mark.parametrize("as_string", [False, True])
def test_an_outline_has_the_documents_offsets(as_string):
    document = book(3, 12)
    entries = xulase.outline(document.text if as_string else document)
    assert [entry.section.title for entry in entries] == ["1 Chapter", "2 Chapter", "3 Chapter"]
    for section, summary in pickle.loads(pickle.dumps(entries)):
        assert len(summary.sentences) == 2
        for sentence in summary.sentences:
            assert section.start <= sentence.start < sentence.end <= section.end
            assert document.text[sentence.start : sentence.end] == sentence.text
            assert sentence.section[0] == section.title[0]
            assert sentence.page == (None if as_string else document.parts.place_at(sentence.start).page)
        start, end = summary.keyphrases[0].spans[0]
        assert section.start <= start < section.end
        assert document.text[start:end].lower() == summary.keyphrases[0].text.lower()


def test_a_deeper_outline_gives_each_section_its_own_text():
    entries = xulase.outline(book(2, 12), sentences=1, depth=2)
    assert [entry.section.title for entry in entries] == ["1 Chapter", "1.1 More", "2 Chapter", "2.1 More"]
    assert [entry.summary.sentences[0].section for entry in entries] == [entry.section.title for entry in entries]


def test_an_outline_looks_under_a_lone_title_and_leaves_out_references():
    text = f"# Floods\n\n## Causes\n\n{prose(1, 3)}\n\n## Costs\n\n{prose(2, 3)}"
    text += "\n\n## References\n\n[1] A. Li, Walls, 2019."
    assert [entry.section.title for entry in xulase.outline(text)] == ["Causes", "Costs"]


def test_an_outline_keeps_a_long_opening():
    text = f"{prose(0, 8)}\n\n# Causes\n\n{prose(1, 3)}\n\n# Costs\n\n{prose(2, 3)}"
    assert [entry.section.title for entry in xulase.outline(Document(text, "Floods"))] == ["Floods", "Causes", "Costs"]


def test_an_outline_without_headings():
    [entry] = xulase.outline(prose(0, 9))
    assert entry.summary.text == xulase.summarize(prose(0, 9), 2).text
    assert xulase.outline(" ") == []
