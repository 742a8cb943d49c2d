import pytest

from sample_files import column, pdf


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


def test_columns_are_found_by_geometry_when_drawn_line_by_line(read):
    left = ["The river rose in the", "night and flooded all", "of the lower town, so"]
    right = ["the council sent for", "pumps and for all the", "sand that it could get."]
    page = [run for pair in zip(column(left), column(right, left=320), strict=True) for run in pair]
    assert read("a.pdf", pdf([page])).text == " ".join(left + right)


def test_right_to_left_columns_start_on_the_right(read):
    first = ["دېھقانلار ئۆرۈكلەرنى", "يىغىپ بازارغا ئېلىپ", "باردى، بازاردا ئۆرۈك"]
    second = ["ناھايىتى تېز سېتىلدى،", "بالىلار مەكتەپتە دەرس", "ئوقۇپ ئۆيىگە قايتتى."]
    page = column([line[::-1] for line in second]) + column([line[::-1] for line in first], left=320)
    assert read("a.pdf", pdf([page])).text == " ".join(first + second)


def test_a_stop_at_the_wrong_end_of_a_line_moves(read):
    assert read("a.pdf", pdf([column(["باغدا ئۆرۈك پىشتى"[::-1] + "."])])).text == "باغدا ئۆرۈك پىشتى."


def test_a_page_number_beside_a_line_does_not_take_the_line_with_it(read):
    lines = [[f"The water of the {river} rose", f"above the {river} marks of old."] for river in ("Ili", "Chu", "Tes")]
    pages = [[*column(pair, top=80), (20, 66, 11, str(n))] for n, pair in enumerate(lines, 1)]
    assert read("a.pdf", pdf(pages)).text.split("\n\n") == [" ".join(pair) for pair in lines]


def test_exponents_stay_and_note_marks_go(read):
    runs = [
        (11, "About 10"),
        (7, "5"),
        (11, " fish died on 3 m"),
        (7, "2"),
        (11, " of shore."),
        (7, "12"),
        (11, " Few live."),
    ]
    page, x = [], 70
    for size, text in runs:
        page.append((x, 600 if size == 11 else 604, size, text))
        x += size * len(text) / 2
    assert read("a.pdf", pdf([page])).text == "About 10⁵ fish died on 3 m² of shore. Few live."


def test_an_accent_that_is_drawn_apart_joins_its_letter(read):
    assert read("a.pdf", pdf([[(70, 600, 10, "The cafe shut."), (105, 600, 10, "´")]])).text == "The café shut."


def test_a_drop_capital_opens_its_word(read):
    page = [(70, 586, 34, "T"), *column(["he river rose in the night", "and flooded the town."], top=600, left=88)]
    assert read("a.pdf", pdf([page])).text == "The river rose in the night and flooded the town."


def test_vertical_lines_run_from_the_right(read):
    page = [(300, 600, 12, "川の水があふれて町の"), (282, 600, 12, "道は見えなくなった。")]
    assert read("a.pdf", pdf([page], encoding="Identity-V")).text == "川の水があふれて町の道は見えなくなった。"


def test_text_in_a_form_and_in_a_standard_font_is_read(read):
    content = b"BT /H 11 Tf 70 600 Td [(Rain)-300(\\256lled)-300(it.)] TJ ET"
    font = b"/Resources<</Font<</H<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>"
    form = b"<</Subtype/Form%s/Length %d>>stream\n%s\nendstream" % (font, len(content), content)
    assert read("a.pdf", pdf([b"/X Do"], further=[form])).text == "Rain filled it."


def test_what_the_file_says_was_typed_beats_its_font(read):
    labelled = b"BT /F 10 Tf 70 600 Td <000200010004> Tj /Span<</ActualText<EFBBBFC3A9>>> BDC <0003> Tj EMC ET"
    assert read("a.pdf", pdf([column(["cafe"]), labelled])).text.endswith("café")
