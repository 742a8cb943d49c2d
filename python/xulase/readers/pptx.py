"""PowerPoint slides. Each is a page, and a section if it has a title."""

import re
from collections import Counter
from collections.abc import Iterator

from .. import _core
from ..document import Document
from .archive import Archive
from .common import NO_TEXT, damaged
from .content import BlockRow, assemble

_HIDDEN = r"""<(?:\w+:)?sld\s[^<>]*\bshow=["'](?:0|false)"""


def parse(data: bytes, encoding: str | None) -> Document:
    title = None
    rows: list[BlockRow] = []
    with damaged("PPTX"):
        archive = Archive(data)
        top = archive.parts()
        slides = _slides(archive, top.get("officeDocument", "ppt/presentation.xml"))
        for page, slide in enumerate(slides, 1):
            source = archive.text(slide)
            if re.search(_HIDDEN, source[:4000]):
                continue
            own_title, shown, _ = _core.read_slide(source)
            if own_title and not rows:
                title = own_title
            if notes := archive.parts(slide).get("notesSlide"):
                shown += _core.read_slide(archive.text(notes, ""))[1]
            rows += [(kind, text, level, [(0, page)]) for kind, text, level, _ in shown]
        title = title or archive.listing(top.get("core-properties")).findtext("{*}title")
    return assemble(_without_repeats(rows, len(slides)), title, NO_TEXT)


def _without_repeats(rows: list[BlockRow], slides: int) -> Iterator[BlockRow]:
    """Sets aside a footer typed on most slides, an agenda of other slides' titles, and a title that only carries on."""
    counts = Counter(text for _, text, _, _ in rows)
    titles = {text for _, text, level, _ in rows if level}
    latest = None
    for kind, text, level, turns in rows:
        if level:
            is_repeat, latest = text == latest, text
        else:
            is_repeat = text in titles or (kind == "paragraph" and counts[text] > max(2, slides / 2))
        yield ("other", text, 0, turns) if is_repeat else (kind, text, level, turns)


def _slides(archive: Archive, presentation: str) -> list[str]:
    """In the order in which they are shown, which their names do not give."""
    parts = {link.id: link.part for link in archive.links(presentation)}
    entries = archive.listing(presentation).iterfind("{*}sldIdLst/{*}sldId")
    return [parts[value] for entry in entries for name, value in entry.items() if name.endswith("}id")]
