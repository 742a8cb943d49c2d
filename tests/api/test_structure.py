"""What the recogniser finds in a plain string, and what a summary then leaves out. All texts are model-written."""

import pytest

import xulase
from xulase import Document, uyghur
from xulase._engine.config import METHODS

BODY = [
    "The river flooded the old town on Monday. Four hundred families left their homes near the river.",
    "The council opened two schools as shelters. Engineers say that the river wall failed in three places.",
]
UYGHUR_BODY = [
    "تارىم دەرياسى دۈشەنبە كۈنى كونا شەھەرنى باستى. تۆت يۈز ئائىلە ئۆيلىرىدىن ئايرىلدى.",
    "ھۆكۈمەت ئىككى مەكتەپنى پاناھلىنىش ئورنى قىلدى. ئىنژېنېرلار دەريا توسمىسىنى تەكشۈردى.",
]


def kinds(text):
    return [(block.kind, text[block.start : block.end]) for block in Document(text).blocks]


def everything(text, method="auto"):
    return [sentence.text for sentence in xulase.summarize(text, 99, method=method).sentences]


def sentences_of(paragraphs):
    return [span.text for paragraph in paragraphs for span in xulase.split_sentences(paragraph)]


@pytest.mark.parametrize(
    ("kind", "line"),
    [
        ("caption", "Figure 2: The zeppelin hangar after the flood."),
        ("caption", "Table 1. Zeppelin losses by district."),
        ("caption", "Photo: A zeppelin floats over the flooded town."),
        ("note", "[1] The zeppelin figure is an estimate by the council."),
        ("note", "Source: Zeppelin Post"),
        ("other", "By Ann Zeppelin"),
        ("other", "Editor: Ann Zeppelin"),
        ("other", "Dear Ms. Zeppelin,"),
        ("other", "© 2020 Zeppelin Post. All rights reserved."),
        ("other", "The zeppelin hangar ........ 12"),
        ("table", "| zeppelin | 12 |"),
        ("code", "zeppelin_count = read(zeppelin);"),
    ],
)
@pytest.mark.parametrize("method", METHODS)
def test_an_aside_gives_neither_sentences_nor_keyphrases(kind, line, method):
    text = "\n\n".join([BODY[0], line, BODY[1]])
    assert kinds(text) == [("paragraph", BODY[0]), (kind, line), ("paragraph", BODY[1])]
    summary = xulase.summarize(text, 99, method=method)
    assert [sentence.text for sentence in summary.sentences] == sentences_of(BODY)
    assert summary.keyphrases
    assert not any("zeppelin" in phrase.text.lower() for phrase in summary.keyphrases)


@pytest.mark.parametrize(
    "line",
    [
        "Table 1 shows that the river rose by two metres.",
        "By Monday the river had risen by two metres.",
        "Note: the pumps must stay off until the river has fallen.",
        "[17] shows that the river rose by two metres.",
        "Dear friends of the town sent food and blankets by boat.",
        "Chapter 3 tells how the river rose by two metres.",
    ],
)
def test_running_text_that_opens_like_an_aside_stays(line):
    assert line in everything("\n\n".join([BODY[0], line, BODY[1]]))


@pytest.mark.parametrize(
    ("body", "heading", "entries"),
    [
        (BODY, "References", ["Li, A. (2019). River walls. Water Press.", "Roe, B. (2020). Floods. Town Books."]),
        (BODY, "7. Bibliography", ["[1] A. Li, River walls, 2019.", "[2] B. Roe, Floods, 2020."]),
        (
            ["Река затопила старый город в понедельник. Четыреста семей покинули свои дома у реки."],
            "Список литературы",
            ["1. Иванов А. А. Реки. М., 2019.", "2. Петров Б. Б. Паводки. М., 2020."],
        ),
        (["河水星期一淹没了老城。四百户人家离开了河边的房屋。"], "参考文献", ["[1] 李明. 河堤研究. 水利出版社, 2019."]),
    ],
)
def test_a_reference_list(body, heading, entries):
    text = "\n".join([*body, heading, *entries])
    assert kinds(text)[len(body) :] == [("heading", heading), *(("reference", entry) for entry in entries)]
    assert everything(text) == sentences_of(body)


@pytest.mark.parametrize("script", ["arabic", "latin", "cyrillic"])
def test_uyghur_parts_in_every_script(script):
    lines = [
        ("other", "ئەسسالامۇ ئەلەيكۇم!"),
        ("heading", "بىرىنچى باب كەلكۈن"),
        ("paragraph", UYGHUR_BODY[0]),
        ("caption", "1-رەسىم: كەلكۈندىن كېيىنكى كونا شەھەر."),
        ("paragraph", UYGHUR_BODY[1]),
        ("other", "تەرجىمە قىلغۇچى: ئايگۈل"),
        ("heading", "پايدىلانغان ماتېرىياللار:"),
        ("reference", "1. ئالىم: «دەريالار»، قەشقەر، 2019-يىلى."),
        ("reference", "2. گۈلنار: «كەلكۈن»، ئۈرۈمچى، 2020-يىلى."),
    ]
    lines = [(kind, uyghur.convert(line, script)) for kind, line in lines]
    assert kinds("\n\n".join(line for _, line in lines)) == lines


def test_a_chapter_about_references_is_running_text():
    body = ["A reference names another object. It cannot be made to name a second one later.", BODY[1]]
    assert everything("\n\n".join([BODY[0], "References", *body])) == sentences_of([BODY[0], *body])


def test_text_after_a_reference_list_is_running_again():
    text = "\n\n".join([BODY[0], "References", "Li, A. (2019). River walls. Water Press.", "Appendix A", BODY[1]])
    assert everything(text) == sentences_of(BODY)


def test_citations_without_a_heading():
    entries = [
        f"{name}, A. ({year}). River walls, vol. 2. Water Press."
        for name, year in zip("XYZ", range(2001, 2004), strict=True)
    ]
    assert everything("\n".join([*BODY, *(f"Mc{entry}" for entry in entries)])) == sentences_of(BODY)


@pytest.mark.parametrize("text", ["Figure 1: The flooded town.", "# The flooded town", "Editor: Ann Lee"])
def test_a_text_with_nothing_else_is_summarized_anyway(text):
    assert xulase.summarize(text, 1).text in text
    assert xulase.summarize(text, 1).text


def test_short_lines_without_prose_are_no_headings():
    verse = [
        "The river came at night",
        "And took the bridge away",
        "The miller lost his wheel",
        "The baker lost his day",
    ]
    assert everything("\n\n".join(verse)) == verse


def test_numbered_headings_nest():
    text = "\n\n".join(["1 Floods", BODY[0], "1.1 Shelters", BODY[1], "2 Repairs", "The wall is being rebuilt now."])
    sections = Document(text).sections
    assert [(section.title, section.level) for section in sections] == [
        ("1 Floods", 1),
        ("1.1 Shelters", 2),
        ("2 Repairs", 1),
    ]
    assert (sections[0].end, sections[1].end, sections[2].end) == (sections[2].start, sections[2].start, len(text))
    titles = [sentence.section for sentence in xulase.summarize(text, 99).sentences]
    assert titles == ["1 Floods"] * 2 + ["1.1 Shelters"] * 2 + ["2 Repairs"]


def test_markdown_in_a_string():
    text = (
        f"# Floods\n\n{BODY[0]}\n\n```\nThe code says this.\n\nAnd the code says that.\n```\n\n## Shelters\n\n{BODY[1]}"
    )
    assert [(section.title, section.level) for section in Document(text).sections] == [("Floods", 1), ("Shelters", 2)]
    assert everything(text) == sentences_of(BODY)


@pytest.mark.parametrize("method", METHODS)
def test_indices_and_themes_count_every_sentence(method):
    text = "\n\n".join(["By Ann Lee", "Floods", BODY[0], "Figure 1: The town.", BODY[1], "Source: Post"])
    summary, spans = xulase.summarize(text, 3, method=method), xulase.split_sentences(text)
    assert [spans[sentence.index].text for sentence in summary.sentences] == summary.text.split("\n")
    assert sorted(index for theme in summary.themes for index in theme.sentences) == list(range(len(spans)))
    assert all(sentence.index in summary.themes[sentence.theme].sentences for sentence in summary.sentences)


TURNS = [
    ("Ann Lee", 5, "The river wall failed in three places"),
    ("Bob", 65, "We need new pumps for the river wall."),
    ("Ann Lee", 130, "The pumps cost more than the wall."),
    ("Bob", 3725, "Then the council must pay for the pumps."),
]


@pytest.mark.parametrize(
    ("form", "is_timed"),
    [
        ("{name}: {said}", False),
        ("[{clock}] {name}: {said}", True),
        ("{name} ({clock}):\n{said}", True),
        ("{name}  {clock}\n{said}\n", True),
    ],
)
def test_a_transcript(form, is_timed):
    text = "\n".join(
        form.format(name=name, said=said, clock=f"{time // 3600}:{time // 60 % 60:02}:{time % 60:02}")
        for name, time, said in TURNS
    )
    summary = xulase.summarize(text, 99)
    found = [(sentence.speaker, sentence.time, sentence.text) for sentence in summary.sentences]
    assert found == [(name, time if is_timed else None, said) for name, time, said in TURNS]
    assert not {"Bob", "Ann Lee", "Ann"} & {phrase.text for phrase in summary.keyphrases}
    assert [place.speaker for place in Document(text).places] == [name for name, _, _ in TURNS]


def test_the_fields_of_records_are_no_speakers():
    fields = ["تەركىبى: ھەسەل ۋە ياڭاق.", "ياساش ئۇسۇلى: ھەممىسى ئارىلاشتۇرۇلىدۇ.", "ئىشلىتىلىشى: ئەتىگەندە يېيىلىدۇ."]
    assert Document("\n".join(fields * 3)).places == ()
