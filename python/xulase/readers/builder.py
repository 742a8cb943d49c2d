"""Puts a reader's blocks together into a document."""

from collections.abc import Iterable

from ..document import Document, require_length
from ..layout import MOST_LEVELS, NOWHERE, Block, Layout, Place, nest

_BETWEEN_BLOCKS = "\n\n"


class DocumentBuilder:
    """Takes a file's blocks in reading order."""

    def __init__(self) -> None:
        self._texts: list[str] = []
        self._next_start = 0
        self._blocks: list[Block] = []
        self._openings: list[tuple[str, int, int]] = []
        self._places: list[Place] = []

    def add(
        self,
        kind: str,
        text: str,
        level: int = 1,
        page: int | None = None,
        places: Iterable[Place] = (),
    ) -> None:
        """Adds a block, unless it is blank. `places` are the changes inside it, at offsets into its own text."""
        if not text or text.isspace():
            return
        start = self._next_start
        end = start + len(text)
        require_length(end, "the text so far")
        level = min(max(level, 1), MOST_LEVELS) if kind == "heading" else 0
        if level:
            self.open_section(text, level)
        self._texts.append(text)
        self._blocks.append(Block(kind, start, end, level))
        self._next_start = end + len(_BETWEEN_BLOCKS)
        if self._places or page is not None:
            self._move(Place(start, page))
        for place in places:
            self._move(Place(min(start + place.start, end), *place[1:]))

    def open_section(self, title: str, level: int) -> None:
        """Starts a section at the next block. A heading does so itself."""
        self._openings.append((" ".join(title.split()), min(max(level, 1), MOST_LEVELS), self._next_start))

    def finish(self, title: str | None = None) -> Document:
        text = _BETWEEN_BLOCKS.join(self._texts)
        sections = nest((opening for opening in self._openings if opening[2] < len(text)), len(text))
        return Document(text, title, layout=Layout(tuple(self._blocks), sections, tuple(self._places)))

    def _move(self, place: Place) -> None:
        if place[1:] != (self._places[-1] if self._places else NOWHERE)[1:]:
            self._places.append(place)
