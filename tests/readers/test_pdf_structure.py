"""The parts of a PDF: title, headings, notes, captions and pages."""

import xulase
from sample_files import column, pdf

PROSE = [
    "The river flooded the old town in the spring, and",
    "the council sent for pumps from the next province",
    "before the water could reach the mill or market.",
]
JOINED = " ".join(PROSE)


def section(title, top, size=14):
    return [(70, top, size, title), *column(PROSE, top=top - 26)]


def outline(document):
    return [(section.level, section.title) for section in document.sections]


def test_a_paper_has_a_title_bylines_and_numbered_sections(read, blocks):
    page = [(150, 740, 20, "Floods and pumps"), (200, 712, 12, "Ann Lee and Bo Wu")]
    page += section("1 Introduction", 670) + section("1.1 Scope", 570) + section("2 Method", 470)
    document = read("a.pdf", pdf([page]))
    assert document.title == "Floods and pumps"
    assert outline(document) == [(1, "1 Introduction"), (2, "1.1 Scope"), (1, "2 Method")]
    assert blocks("a.pdf", pdf([page]))[:3] == [
        ("other", "Ann Lee and Bo Wu"),
        ("heading", "1 Introduction"),
        ("paragraph", JOINED),
    ]


def test_levels_follow_size_and_a_chapter_keeps_its_label(read):
    pages = [
        [(70, 720, 18, f"Chapter {n}"), *section(title, 660, 18), *section(part, 540)]
        for n, (title, part) in enumerate([("Rivers", "Sources"), ("Orchards", "Pruning")], 1)
    ]
    cover = [(100, 500, 30, "The valley")]
    assert outline(read("a.pdf", pdf([cover, *pages]))) == [
        (1, "Chapter 1 Rivers"),
        (2, "Sources"),
        (1, "Chapter 2 Orchards"),
        (2, "Pruning"),
    ]


def test_chapters_do_not_belong_to_the_contents_page(read, blocks):
    contents = [(70, 700, 22, "Contents"), *column(["Rivers ............ 3", "Orchards .......... 4"])]
    file = pdf([[(100, 500, 30, "The valley")], contents, section("Rivers", 700), section("Orchards", 700)])
    assert outline(read("a.pdf", file)) == [(1, "Contents"), (1, "Rivers"), (1, "Orchards")]
    assert [kind for kind, text in blocks("a.pdf", file) if "...." in text or text == JOINED] == ["other"] * 2 + [
        "paragraph"
    ] * 2


def test_bookmarks_give_headings_and_levels_even_when_they_loop(read):
    marks = [
        b"<</First 12 0 R>>",
        b"<</Title(Rivers)/Dest[5 0 R/Fit]/First 13 0 R/Next 14 0 R>>",
        b"<</Title(Sources)/A<</S/GoTo/D(two)>>>>",
        b"<</Title(Unprinted)/Dest[9 0 R/Fit]/Next 12 0 R>>",
    ]
    pages = [section("Rivers", 600, 11), section("Sources", 500, 11), column(PROSE)]
    catalog = "/Outlines 11 0 R/Names<</Dests<</Names[(two)[7 0 R/Fit]]>>>>"
    document = read("a.pdf", pdf(pages, catalog=catalog, further=marks))
    assert outline(document) == [(1, "Rivers"), (2, "Sources"), (1, "Unprinted")]


def test_a_sentence_stays_whole_across_a_note_a_page_and_a_caption(read, blocks):
    opening = [*PROSE[:2], "before the water rose. In May the farmers agreed"]
    first = [*column(opening, top=200), (70, 103, 5, "1"), (73, 100, 8, "The minutes of that meeting are lost.")]
    second = [(70, 700, 9, "Figure 2: The mill in the flood."), *column(["to halve every share. Nobody left."])]
    file = pdf([first, second])
    assert blocks("a.pdf", file) == [
        ("paragraph", " ".join(opening) + " to halve every share. Nobody left."),
        ("note", "1 The minutes of that meeting are lost."),
        ("caption", "Figure 2: The mill in the flood."),
    ]
    summary = xulase.summarize(read("a.pdf", file), sentences=9)
    assert [(sentence.page, sentence.text[:6]) for sentence in summary.sentences] == [
        (1, "The ri"),
        (1, "In May"),
        (2, "Nobody"),
    ]


def test_tables_keywords_and_formulas_are_not_running_text(blocks):
    rows = [
        (x, y, 11, cell)
        for y, row in ((560, "Year Depth Cost"), (546, "1990 2.5 300"))
        for x, cell in zip((70, 170, 290), row.split(), strict=True)
    ]
    before = column([*PROSE[:2], "before the water rose. The flow is then given by"], top=480)
    page = [*column(PROSE), (70, 600, 11, "Keywords: floods, pumps, mills."), *rows, *before]
    page += [(180, 430, 11, "q = 2 v + 1"), *column(["where v is the speed. It never fell that spring."], top=408)]
    assert blocks("a.pdf", pdf([page]))[1:] == [
        ("other", "Keywords: floods, pumps, mills."),
        ("table", "Year Depth Cost\n1990 2.5 300"),
        ("paragraph", " ".join(PROSE[:2]) + " before the water rose."),
        ("other", "The flow is then given by"),
        ("other", "q = 2 v + 1"),
        ("other", "where v is the speed."),
        ("paragraph", "It never fell that spring."),
    ]


def test_the_declared_title_is_used_unless_it_names_a_file(read):
    for declared, title in (("The flood", "The flood"), ("Microsoft Word - flood.doc", None), ("scan_0012", None)):
        file = pdf([column(PROSE)], "/Info 7 0 R", further=[b"<</Title(%s)>>" % declared.encode()])
        assert read("a.pdf", file).title == title
