"""SubRip and WebVTT. Cues are joined into paragraphs, so that a sentence stays whole across them."""

import html
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import accumulate, pairwise
from typing import NamedTuple

from ..document import Document
from ..errors import FormatError
from ..layout import Place
from .builder import DocumentBuilder
from .common import MAX_MARKUP_BYTES, require_size, squeeze
from .decoding import decode_typed

_TIME = r"(?:(\d{1,4}):)?(\d\d?):(\d\d?)(?:[,.:](\d{1,3}))?"
_TIMING = re.compile(rf"^[ \t]*{_TIME}[ \t]*-+>[ \t]*{_TIME}.*\n?", re.MULTILINE)
_NOT_SPEECH = re.compile(r"\n\n(?:NOTE|STYLE|REGION)(?:\s|$)")
_NOT_JUST_WORDS = re.compile(r"[<{&(（\[♪♫]")
_VOICE = re.compile(r"<v(?:\.[^\s<>]*)?\s+([^<>]{1,80})>")
_MARKUP = re.compile(
    r"<rt>[^<]*|</?(?:[biucv]|font|lang|ruby|rt|span)(?:[\s.][^<>]*)?>|<\d[\d:.]*>|\{\\[^{}]*\}", re.IGNORECASE
)
_NEW_TURN = re.compile(r"(?:>>+|[-–—](?![\d-]))\s*")
_LABEL = re.compile(r"\[([^\W\d][\w .'’-]{0,30})\]:\s*|([^\W\d][\w .'’-]{0,30})(?::\s+|：)")
# Sounds are described in square brackets, or in round ones around a whole line.
_SOUND = re.compile(r"^[(（][^()（）]{1,60}[)）](?:$|\s+(?=-))|\[[^\[\]]{1,60}\](?!:)|[♪♫]+")
_SENTENCE_END = re.compile(r"(?<!\.\.)[.!?؟۔。！？।][\"'”’»)]*$")

# Seconds of silence that end a paragraph after a sentence, and that end one anywhere.
_PAUSE, _SILENCE = 1.5, 8.0
# The characters after which a paragraph ends with its sentence.
_PARAGRAPH = 600
# Automatic captions have no marks. There a breath after this many characters ends a sentence, and twice as many do.
_UNMARKED, _BREATH = 100, 0.3
# The lines that rolling captions show at once.
_MOST_ROWS = 4


# A start, an end and a text.
_Cue = tuple[float, float, str]


class _Line(NamedTuple):
    start: float
    end: float
    text: str
    speaker: str | None
    starts_turn: bool


def parse(data: bytes, encoding: str | None) -> Document:
    require_size(len(data), MAX_MARKUP_BYTES, "the subtitle file")
    source = decode_typed(data, encoding)
    document = _from_cues(_cues(source))
    if not document.text and source.strip():
        raise FormatError("no subtitles with speech were found in it")
    return document


def from_timed_text(text: str, clock: str) -> Document:
    """A transcript in which the pattern `clock`, whose one group is a time, opens each cue."""
    require_size(len(text), MAX_MARKUP_BYTES, "the transcript")
    _, *pieces = re.split(clock, text)
    starts = [_seconds(*time.groups("0")) for time in map(re.compile(_TIME).match, pieces[::2]) if time]
    return _from_cues(zip(starts, [*starts[1:], starts[-1]], pieces[1::2], strict=True))


def _from_cues(cues: Iterable[_Cue]) -> Document:
    lines = list(_with_speakers(list(_lines(cues))))
    builder = DocumentBuilder()
    for paragraph in _paragraphs(lines):
        pieces = [line.text + _gap(line, following) for line, following in pairwise(paragraph)] + [paragraph[-1].text]
        offsets = accumulate(map(len, pieces), initial=0)
        places = [Place(at, None, line.start, line.speaker) for line, at in zip(paragraph, offsets, strict=False)]
        text = "".join(pieces)
        builder.add("paragraph", text, time=paragraph[0].start, speaker=paragraph[0].speaker, places=places[1:])
    return builder.finish()


def _gap(line: _Line, following: _Line) -> str:
    """Chinese and Japanese have no spaces, but a cue's end is a pause that their subtitles often leave unmarked."""
    is_wrapped = line.start == following.start and _is_unspaced(line.text[-1]) and _is_unspaced(following.text[0])
    return "" if is_wrapped else " "


def _is_unspaced(character: str) -> bool:
    return "\u3000" < character <= "\u9fff" or character in "，！？；："


def _cues(source: str) -> Iterator[_Cue]:
    timings = list(_TIMING.finditer(source))
    for timing, following in zip(timings, [*timings[1:], None], strict=False):
        text = source[timing.end() : following.start() if following else None]
        # The line above the next timing is that cue's number or name.
        before, _, last = text.removesuffix("\n").rpartition("\n")
        if following and (last.strip().isdecimal() or (before and not before.rpartition("\n")[2].strip())):
            text = before
        if "\n\n" in text:
            text = _NOT_SPEECH.split(text, 1)[0]
        times = timing.groups("0")
        yield _seconds(*times[:4]), _seconds(*times[4:]), text


def _seconds(hours: str, minutes: str, seconds: str, fraction: str) -> float:
    return float(f"{3600 * int(hours) + 60 * int(minutes) + int(seconds)}.{fraction}")


def _lines(cues: Iterable[_Cue]) -> Iterator[_Line]:
    """Each spoken line once."""
    shown: list[str] = []
    shown_until = -1.0
    for start, end, cue in cues:
        texts, voices, voice = [], [], None
        for text in cue.split("\n"):
            if text and _NOT_JUST_WORDS.search(text):
                voice = squeeze(found[1]) if (found := _VOICE.search(text)) else voice
                text = _SOUND.sub("", html.unescape(_MARKUP.sub("", text)).strip())
            if text and (text := squeeze(text)):
                texts.append(text)
                voices.append(voice)
        fresh = _not_yet_shown(texts, shown) if start - shown_until < _BREATH else texts
        for text, voice in zip(fresh, voices[len(texts) - len(fresh) :], strict=True):
            turn = _NEW_TURN.match(text)
            if spoken := squeeze(_SOUND.sub("", text[turn.end() :])) if turn else text:
                yield _Line(start, end, spoken, voice, turn is not None)
        shown, shown_until = texts[-_MOST_ROWS:] or shown, end


def _not_yet_shown(texts: list[str], shown: list[str]) -> list[str]:
    """Automatic captions roll: a cue opens with the last lines of the one before, and the very last may have grown."""
    for count in range(min(len(texts), len(shown)), 0, -1):
        last = texts[count - 1]
        if last.startswith(shown[-1]) and texts[: count - 1] == shown[-count:-1]:
            added = last[len(shown[-1]) :]
            if not added:
                return texts[count:]
            if added[0] == " " or _is_unspaced(added[0]):
                return [added.lstrip(), *texts[count:]]
    return texts


def _with_speakers(lines: list[_Line]) -> Iterator[_Line]:
    """A name before a colon is a speaker's if it is in capitals or comes again, or if most lines have one.

    It holds until another turn starts.
    """
    labels = [_LABEL.match(line.text) if ":" in line.text or "：" in line.text else None for line in lines]
    names = [label and (label[1] or label[2]).strip() for label in labels]
    counts = Counter(names)
    is_meeting = 3 * counts[None] < len(lines) and len(counts) < len(lines)
    speaker = None
    for line, label, name in zip(lines, labels, names, strict=True):
        is_name = name and not name[0].islower() and name.count(" ") < 4
        is_name = name and is_name and (name.isupper() or counts[name] > 1 or (is_meeting and name == name.title()))
        if label and is_name and not line.speaker:
            line = line._replace(text=line.text[label.end() :], speaker=name)
        speaker = line.speaker or (None if line.starts_turn else speaker)
        if line.text:
            yield line if line.speaker == speaker else line._replace(speaker=speaker)


def _paragraphs(lines: list[_Line]) -> Iterator[list[_Line]]:
    ends = [_SENTENCE_END.search(line.text[-8:]) is not None for line in lines]
    is_unmarked = 20 * sum(ends) < len(lines)
    start = length = 0
    for index, (line, following) in enumerate(pairwise(lines)):
        length += len(line.text) * (3 if _is_unspaced(line.text[-1]) else 1)
        pause = following.start - line.end
        if (
            following.speaker != line.speaker
            or ((following.starts_turn or pause > _SILENCE) and (is_unmarked or not following.text[0].islower()))
            or (ends[index] and (pause > _PAUSE or length > _PARAGRAPH))
            or (is_unmarked and length > (_UNMARKED if pause > _BREATH else 2 * _UNMARKED))
        ):
            yield lines[start : index + 1]
            start, length = index + 1, 0
    if lines:
        yield lines[start:]
