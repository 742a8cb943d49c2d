import pytest

from sample_files import column, pdf
from xulase.errors import FormatError, LimitError


def test_lines_are_rejoined_and_paragraphs_kept(read):
    lines = [
        "The river flooded the old town, and the pro-",
        "vince sent pumps. A well-known and well-",
        "known engineer came with them in the night.",
        "",
        "The ﬁrst barriers went up on the next day.",
        "• Sand came by road",
        "• Stone came by boat",
    ]
    document = read("a.pdf", pdf([[(70, 700, 20, "The flood"), *column(lines)]]))
    assert document.title == "The flood"
    assert document.text.split("\n\n") == [
        "The river flooded the old town, and the province sent pumps. "
        "A well-known and well-known engineer came with them in the night.",
        "The first barriers went up on the next day.",
        "Sand came by road",
        "Stone came by boat",
    ]


def test_running_heads_and_page_numbers_go_and_sentences_cross_pages(read):
    bodies = ["The water rose through the night and", "reached the mill before it began at", "last to fall again."]
    pages = [
        [(70, 750, 11, f"Flood report, sheet {n}"), *column([body]), (300, 50, 11, f"- {n} -")]
        for n, body in enumerate(bodies, 1)
    ]
    assert read("a.pdf", pdf(pages)).text == " ".join(bodies)


def test_a_running_head_that_changes_is_known_by_its_page_number(read):
    heads = ["Rivers 7", "8 Orchards", "Markets 9"]
    pages = [[(70, 750, 11, head), *column([f"Part {n} is short."])] for n, head in enumerate(heads)]
    assert read("a.pdf", pdf(pages)).text == "Part 0 is short.\n\nPart 1 is short.\n\nPart 2 is short."


def test_similar_sentences_at_the_top_of_pages_stay(read):
    sentences = [f"Gauge {n} stood at {n} metres." for n in range(5)]
    assert read("a.pdf", pdf([column([line], top=750) for line in sentences])).text.split("\n\n") == sentences


def test_columns_are_read_one_after_the_other(read):
    page = column(["The river rose in the", "night and flooded all"]) + column(["of the lower town."], left=320)
    assert read("a.pdf", pdf([page])).text == "The river rose in the night and flooded all of the lower town."


@pytest.mark.parametrize("brackets", ["()", ")("])
def test_right_to_left_lines_are_rebuilt_from_positions(read, brackets):
    """Drawn out of order, with a ligature, Latin words and a number; brackets recorded by look or as typed."""
    left_to_right = [
        [*".ىدزاي ", brackets[0], *"تەخ", brackets[1], " "],
        [*"اد Open Office ىلىي-2015 "],
        ["ر", "لا", *"ىلاب"],
    ]
    runs, x = [], 100
    for glyphs in left_to_right:
        runs.append((x, 600, 10, glyphs))
        x += 5 * len(glyphs)
    assert read("a.pdf", pdf([[runs[1], runs[2], runs[0]]])).text == "بالىلار 2015-يىلى Open Office دا (خەت) يازدى."


def test_uyghur_presentation_forms_become_uyghur_letters(read):
    typed = "مەكتەپنىڭ ئۆرۈكلىرى كۆپ"
    drawn = "\ufee3\ufeea\ufedb\ufe98\ufeeaپنىڭ ئۆرۈكلىرى كۆپ"
    assert read("a.pdf", pdf([column([drawn[::-1]])])).text == typed


def test_a_right_to_left_phrase_in_an_english_line(read):
    assert read("a.pdf", pdf([column(["The sign said ىتشىپ كۈرۆئ and no more."])])).text == (
        "The sign said ئۆرۈك پىشتى and no more."
    )


def test_a_gap_is_a_space_and_double_printing_is_not_double_text(read):
    page = [(70, 600, 10, "Rain"), (70.3, 600, 10, "Rain"), (93, 600, 10, "fell.")]
    assert read("a.pdf", pdf([page])).text == "Rain fell."


LOCKED = f"/Encrypt<</Filter/Standard/V 1/R 2/P -1/O<{'11' * 32}>/U<{'22' * 32}>>>/ID[<33><33>]"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (pdf([b"BI /W 1 /H 1 /BPC 8 /CS /G ID x\nEI\n"]), "scan"),
        (pdf([b"BT /F 11 Tf 70 600 Td <0101 0102 0103 0104> Tj ET"]), "fonts do not say"),
        (pdf([column(["Rain fell."])], trailer=LOCKED), "encrypted"),
        (pdf([column(["Rain fell."])])[:90], "damaged"),
    ],
    ids=["scan", "unmapped", "encrypted", "cut"],
)
def test_refusals(read, content, cause):
    with pytest.raises(FormatError, match=f"a.pdf: .*{cause}"):
        read("a.pdf", content)


def test_the_unpacked_size_is_limited(read):
    with pytest.raises(LimitError, match="unpacked"):
        read("a.pdf", pdf([b" " * 257_000_000]))
