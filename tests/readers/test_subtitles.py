import textwrap

import pytest

import xulase


def srt(*cues):
    timed = (f"{n + 1}\n00:01:{2 * n:02},250 --> 00:01:{2 * n + 2:02},000\n{cue}\n" for n, cue in enumerate(cues))
    return "\n".join(timed)


def spoken(document):
    return [(s.text, s.time, s.speaker) for s in xulase.summarize(document, sentences=9, method="lead").sentences]


@pytest.mark.parametrize("name", ["a.srt", "a.txt"])
def test_a_sentence_stays_whole_across_cues(read, name):
    source = srt("(door slams)", "{\\an8}- The <i>river</i> rose\nby", "2", "metres. [sighs] Boats came.", "Rain fell.")
    assert spoken(read(name, source.replace("\n", "\r\n"))) == [
        ("The river rose by 2 metres.", 62.25, None),
        ("Boats came.", 66.25, None),
        ("Rain fell.", 68.25, None),
    ]


def test_webvtt_voices_notes_and_cue_names(read):
    source = (
        "WEBVTT\nKind: captions\n\nSTYLE\n::cue { color: red }\n\nfirst\n00:01.000 --> 00:02.000 align:start\n"
        "<v.loud Ali Aka>Salt &amp; tea</v>\n\nNOTE check this\n\n1:00:02.500 --> 1:00:03.000\n"
        "<v Gül><c.red>Bread</c> <01:00:02.700>came.\n\nlast\n1:00:03.000 --> 1:00:04.000\nRain fell.\n"
    )
    assert spoken(read("a.vtt", source)) == [
        ("Salt & tea", 1.0, "Ali Aka"),
        ("Bread came.", 3602.5, "Gül"),
        ("Rain fell.", 3603.0, "Gül"),
    ]


def test_a_name_before_a_colon_is_a_speaker(read):
    document = read(
        "a.srt", srt("HOST: Rivers rise.", "Ali: Mills stop.", "One rule: leave early.", "Ali: Boats help.")
    )
    assert [(text, speaker) for text, _, speaker in spoken(document)] == [
        ("Rivers rise.", "HOST"),
        ("Mills stop.", "Ali"),
        ("One rule: leave early.", "Ali"),
        ("Boats help.", "Ali"),
    ]


def test_rolling_captions_are_read_once_and_cut_into_pieces(read):
    lines = [f"and then the water reached street {n}" for n in range(25)]
    cues = (f"00:{n:02}.000 --> 00:{n + 1:02}.000\n{lines[n - 1] if n else ' '}\n{lines[n]}\n\n" for n in range(25))
    document = read("a.vtt", "WEBVTT\n\n" + "".join(cues))
    assert document.text.split() == " ".join(lines).split()
    assert max(block.end - block.start for block in document.blocks) < 250


def test_a_wrapped_chinese_cue_gains_no_space(read):
    assert read("a.srt", srt("河水淹没\n了老城。", "Rain\nfell.")).text == "河水淹没了老城。 Rain fell."


SPEECH = "The river rose on Monday night and took the old bridge. Boats came at dawn for the miller and his family."
ROWS = textwrap.wrap(SPEECH, 20)


def test_captions_that_roll_over_three_rows(read):
    assert read("a.srt", srt(*("\n".join(ROWS[max(n - 2, 0) : n + 1]) for n in range(len(ROWS))))).text == SPEECH


def test_captions_that_grow_word_by_word(read):
    words = SPEECH.split()
    assert read("a.srt", srt(*(" ".join(words[n // 5 * 5 : n + 1]) for n in range(len(words))))).text == SPEECH


@pytest.mark.parametrize(
    "cue", ["0:{0:02}\n{2}", "[00:{0:02}.000 --> 00:{1:02}.000]  {2}", "0:00:{0:02}.000,0:00:{1:02}.000\n{2}\n"]
)
def test_timed_text_is_read_as_captions(read, cue):
    document = read("a.txt", "\r\n".join(cue.format(3 * n, 3 * n + 3, row) for n, row in enumerate(ROWS)))
    assert spoken(document) == [(SPEECH[:55], 0, None), (SPEECH[56:], 9, None)]


def test_a_timetable_is_no_captions(read):
    text = "09:00\nThe doors open.\n09:30\nThe mayor speaks.\n10:00\nLunch is served."
    assert read("a.txt", text).text == text


def test_one_who_speaks_once_in_a_meeting_is_a_speaker(read):
    document = read("a.srt", srt("Ann Lee: Rivers rise.", "Bob Roe: Mills stop.", "Ann Lee: Boats help."))
    assert [speaker for _, _, speaker in spoken(document)] == ["Ann Lee", "Bob Roe", "Ann Lee"]
