"""Books, papers and transcripts as people have them in plain text. All texts are model-written."""

import io

import pytest

import xulase
from xulase import Document

FLOOD = "The river flooded the old town on Monday night, and four hundred families had to leave their homes by boat."
WALL = "Engineers say that the river wall failed in three places, all of which had been mended only the year before."
PUMPS = "The council has now bought six pumps, which will stand ready beside the wall from the start of every spring."


def running(text):
    return [sentence.text for sentence in xulase.summarize(text, 99).sentences]


def chapters(text):
    return [entry.section.title for entry in xulase.outline(text)]


def test_a_book_with_its_licence_title_page_and_notes():
    parts = [
        "You may copy this ebook and give it away.",
        "*** START OF THE EBOOK THE FLOOD ***",
        *("THE FLOOD", "Ann Lee", "Copyright, 1911, by Water Press. No part may be copied."),
        *("CONTENTS", "  I. The River      1\n II. The Wall      14"),
        *("PREFACE.", PUMPS),
        *("CHAPTER I.", "THE RIVER.", FLOOD, "[Footnote 1: Some say five hundred.", "They counted twice.]"),
        *("*     *     *", "[Illustration: The old town.]"),
        *("CHAPTER II.\nWhy Did the Wall Fail?", WALL, "Transcriber's Note: Misprints have been corrected."),
        "*** END OF THE EBOOK THE FLOOD ***",
        *("Section 1. Terms", "By reading this work you agree to the terms."),
    ]
    text = "\n\n".join(parts)
    assert running(text) == [PUMPS, FLOOD, WALL]
    assert chapters(text) == ["PREFACE.", "CHAPTER I. THE RIVER.", "CHAPTER II. Why Did the Wall Fail?"]


@pytest.mark.parametrize("banner", ["*** END OF PART ONE ***", "*** START OF THE QUOTED LETTER ***"])
def test_other_banners_lose_no_text(banner):
    assert {FLOOD, WALL} <= set(running(f"{FLOOD}\n\n{banner}\n\n{WALL}"))


@pytest.mark.parametrize(
    ("first", "second"), [("Chapter 1", "Chapter 2"), ("CHAPTER ONE", "CHAPTER TWO"), ("Part I", "Part II")]
)
def test_the_first_chapter_follows_the_contents(first, second):
    lines = [
        "Contents",
        f"{first} The River",
        f"{second} The Wall",
        first,
        "The River",
        FLOOD,
        second,
        "The Wall",
        WALL,
    ]
    assert chapters("\n\n".join([*lines, "Epilogue", PUMPS])) == [
        f"{first} The River",
        f"{second} The Wall",
        "Epilogue",
    ]


def test_a_pasted_paper():
    head = "Lee et al. / Water Journal"
    lines = [
        *("Walls and Floods", "Ann Lee1 and Bob Roe2", "1 University of Northtown", "2 Water Institute"),
        *("Abstract", FLOOD, "102", head, "2. Methods", "2.1. Walls", WALL, "Table 1", "Breaches by year."),
        *("103", head, "3. Results", PUMPS),
    ]
    text = "\n".join(lines)
    assert running(text) == [FLOOD, WALL, PUMPS]
    assert chapters(text) == ["Abstract", "2. Methods", "3. Results"]


def test_a_lead_above_the_contents_stays():
    assert running("\n\n".join(["Floods", FLOOD, "Contents", "1 Walls\n2 Pumps", "Walls", WALL])) == [FLOOD, WALL]


@pytest.mark.parametrize(("mark", "kind"), [("①", "note"), ("", "paragraph")])
def test_a_circled_number_opens_a_note_only_if_it_was_referred_to(mark, kind):
    text = f"بوۋام يېزىدىكى ئاخىرقى كارىزچى{mark} ئىدى.\n\n① كارىزنى ھەر يىلى ئۇستىلار تازىلايدۇ."
    assert Document(text).blocks[-1].kind == kind


TURNS = [("Ann Lee", FLOOD), ("Bob Roe", WALL), ("Ann Lee", PUMPS), ("Bob Roe", "Then the town is safe at last.")]


@pytest.mark.parametrize(
    ("format", "turn", "speaker", "time"),
    [
        ("markdown", "**{}:** {}\n\n", "{}", None),
        ("html", "<p><b>{} (01:05):</b> {}</p>", "{}", 65),
        ("text", "{}: (01:05)\n{}\n\n", "{}", 65),
        ("text", "[1:01:05 AM] {}\n{}\n\n", "{}", 3665),
        ("text", "{}, Mayor: {}\n", "{}, Mayor", None),
    ],
)
def test_a_transcript_in_any_format(format, turn, speaker, time):
    source = "Flood meeting, 32m 10s\n\n" + "".join(turn.format(*it) for it in TURNS)
    summary = xulase.summarize(xulase.read(io.BytesIO(source.encode()), format=format), 99)
    assert [(s.speaker, s.time, s.text) for s in summary.sentences] == [
        (speaker.format(name), time, said) for name, said in TURNS
    ]
    assert not any("Lee" in phrase.text or "Roe" in phrase.text for phrase in summary.keyphrases)


def test_a_title_page_is_no_entry_of_the_outline():
    markdown = f"# Floods\n\nAnn Lee\n\n# Walls\n\n{WALL}\n\n# Pumps\n\n{PUMPS}"
    assert chapters(xulase.read(io.BytesIO(markdown.encode()), format="markdown")) == ["Walls", "Pumps"]


@pytest.mark.parametrize("line", ["DO NOT START THE PUMPS.", "• Six new pumps beside the wall"])
def test_a_warning_or_a_point_above_the_contents_stays(line):
    assert any(text in line for text in running("\n\n".join(["Floods", line, "Preface", FLOOD, WALL])))


def test_a_pasted_encyclopedia_page():
    lines = ["Floods", FLOOD, "Contents", "1 Walls", "2 References", "Walls[edit]", WALL, "References[edit]"]
    text = "\n".join([*lines, "Li, A. (2019). River walls. Water Press."])
    assert running(text) == [FLOOD, WALL]
    assert chapters(text)[-1].startswith("Walls")
