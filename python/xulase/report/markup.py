"""The user's text as markup: escaped, in the right direction, with its keyphrases marked."""

import re
from collections.abc import Sequence
from html import escape
from itertools import chain, pairwise

from markupsafe import Markup

# Start, end, and the number of the keyphrase.
Mark = tuple[int, int, int]

# The blocks that Unicode gives to right-to-left scripts.
_RTL = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff"
_LETTER = {"rtl": rf"[{_RTL}](?<=[^\W\d])", "ltr": rf"[^{_RTL} _\W\d]"}
_WORDS = {"rtl": re.compile(f"{_LETTER['rtl']}[{_RTL}]*"), "ltr": re.compile(f"{_LETTER['ltr']}+")}
_RTL_FIRST = re.compile(rf"[\W\d_]*{_LETTER['rtl']}")
_LTR_WORD = rf"(?:[^\W{_RTL}]|[\u0300-\u036f])+"
# Words against the direction of their line, with the signs that belong to them: C++, .NET, /usr/bin, f(x).
# A bracket is taken only with its partner, or one of the two would face the wrong way.
_AGAINST = {
    "rtl": re.compile(
        rf"(?:(?<!\S)[./~@#$-]{{1,2}}|\d{{1,8}})?{_LETTER['ltr']}(?:{_LTR_WORD})?"
        rf"(?:[ .,:;/\\@&=?'’+#%~*|-]{{1,3}}{_LTR_WORD}| ?\([^(){_RTL}]{{0,80}}\))*(?:[+#/%]+(?!\w))?"
    ),
    "ltr": re.compile(rf"{_LETTER['rtl']}(?:[{_RTL}\u200c\u200d]|[ \d-]{{1,8}}(?=[{_RTL}]))*"),
}
_OPPOSITE = {"rtl": "ltr", "ltr": "rtl"}

_UNPRINTABLE = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


def printable(page: str) -> str:
    """Drops bidi overrides, which could reorder the page, and shows U+FFFD for what HTML or UTF-8 cannot hold."""

    def replacement(found: re.Match[str]) -> str:
        return " " if found[0].isspace() else "" if "\u202a" <= found[0] <= "\u2069" else "\ufffd"

    return _UNPRINTABLE.sub(replacement, page)


def direction(text: str, around: str | None = None) -> str:
    """Goes by the words, not by the first letter, which is often that of a foreign name."""
    if around and not _WORDS[_OPPOSITE[around]].search(text):
        return around
    rtl, ltr = (len(_WORDS[side].findall(text)) for side in ("rtl", "ltr"))
    # Right-to-left prose quotes whole commands and titles, so fewer of its words will do if it starts or ends the line.
    frames = around == "rtl" and any(_RTL_FIRST.match(end) for end in (text, text[::-1]))
    return "rtl" if rtl * (6 if frames else 1 if around else 2) > ltr else "ltr"


def language_tag(code: str, sample: str) -> str:
    """Uyghur's tag names its script, unless that is Arabic."""
    if code != "ug" or direction(sample) == "rtl":
        return code
    is_cyrillic = len(re.findall("[\u0400-\u04ff]", sample)) > len(re.findall("[A-Za-z]", sample))
    return "ug-Cyrl" if is_cyrillic else "ug-Latn"


def sample(texts: Sequence[str]) -> str:
    """A few thousand characters from all over the texts."""
    whole = "\n".join(texts)
    return " ".join(whole[start : start + 200] for start in range(0, len(whole), max(200, len(whole) // 50)))


def inline(text: str, around: str, marks: Sequence[Mark] = ()) -> Markup:
    """`text` for a line whose direction is `around`. `marks` are in the order of their starts."""
    is_mixed = _WORDS[_OPPOSITE[around]].search(text)
    if not is_mixed and not marks:
        return Markup(escape(text, False))
    own = direction(text, around) if is_mixed else around
    ahead = _disjoint(marks)
    pieces: list[str] = []
    done = 0

    def write(end: int) -> None:
        nonlocal done
        while ahead and ahead[-1][0] < end:
            start, stop, numbers = ahead[-1]
            start = max(start, done)
            pieces.append(escape(text[done:start], False))
            done = min(stop, end)
            pieces.append(f'<span class="k{numbers}">{escape(text[start:done], False)}</span>')
            if stop > end:
                break
            ahead.pop()
        pieces.append(escape(text[done:end], False))
        done = end

    for run in _AGAINST[own].finditer(text) if is_mixed else ():
        write(run.start())
        pieces.append(f'<bdi dir="{_OPPOSITE[own]}">')
        write(run.end())
        pieces.append("</bdi>")
    write(len(text))
    return _isolated("".join(pieces), own, around)


def with_cuts(text: str, around: str, marks: Sequence[Mark], kept: Sequence[tuple[int, int]]) -> Markup:
    """Like `inline`, with all but the `kept` spans marked as dropped."""
    own = direction(text, around)
    edges = [0, *chain.from_iterable(kept), len(text)]
    pieces = []
    for number, (start, end) in enumerate(pairwise(edges)):
        inside = [
            (first - start, last - start, phrase) for first, last, phrase in marks if start <= first < last <= end
        ]
        piece = inline(text[start:end], own, inside)
        pieces.append(f'<span class="dropped">{piece}</span>' if piece and number % 2 == 0 else piece)
    return _isolated("".join(pieces), own, around)


def _isolated(html: str, own: str, around: str) -> Markup:
    return Markup(html if own == around else f'<bdi dir="{own}">{html}</bdi>')


def _disjoint(marks: Sequence[Mark]) -> list[tuple[int, int, str]]:
    """Overlapping marks as one, with a class for each keyphrase. The last in the text comes first."""
    merged: list[tuple[int, int, dict[int, None]]] = []
    for start, end, number in marks:
        numbers: dict[int, None] = {}
        if merged and start < merged[-1][1]:
            start, earlier, numbers = merged.pop()
            end = max(end, earlier)
        merged.append((start, end, numbers | {number: None}))
    return [(start, end, "".join(f" k{number}" for number in numbers)) for start, end, numbers in reversed(merged)]
