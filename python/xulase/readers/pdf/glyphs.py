"""Each page's glyphs with their places, through pdfminer."""

import io
import logging
import math
import re
import zlib
from collections import defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

from ...errors import FormatError
from ..common import MAX_BYTES, extra, require_size

with extra("documents", "PDF"):
    from pdfminer.pdfdevice import PDFTextDevice
    from pdfminer.pdfdocument import PDFDocument, PDFEncryptionError
    from pdfminer.pdffont import PDFFont, PDFUnicodeNotDefined
    from pdfminer.pdfinterp import PDFPageInterpreter, PDFResourceManager
    from pdfminer.pdfpage import PDFPage
    from pdfminer.pdfparser import PDFParser
    from pdfminer.pdftypes import LITERALS_FLATE_DECODE, PDFStream, resolve1
    from pdfminer.utils import Matrix, decode_text

# Without a handler, its remarks on every oddity of a file would go to standard error.
logging.getLogger("pdfminer").addHandler(logging.NullHandler())

UNKNOWN = "\ufffd"
_NOT_A_LETTER = re.compile("[\0-\x08\x0e-\x1f\ud800-\uf8ff]")


class Glyph(NamedTuple):
    left: float
    right: float
    baseline: float
    size: float
    text: str


class Page(NamedTuple):
    glyphs: list[Glyph]  # in the order of drawing
    height: float
    has_picture: bool


class Pdf:
    def __init__(self, data: bytes) -> None:
        try:
            self._document = PDFDocument(_BoundedParser(io.BytesIO(data)))
        except PDFEncryptionError as error:
            raise FormatError("the PDF is encrypted; save a copy without a password") from error

    def pages(self) -> Iterator[Page]:
        resources = PDFResourceManager()
        for page in PDFPage.create_pages(self._document):
            device = _Collector(resources)
            PDFPageInterpreter(resources, device).process_page(page)
            left, bottom, right, top = page.mediabox
            # Text at another angle than the rest is a stamp, a watermark or the label of an axis.
            glyphs: list[Glyph] = max(device.by_angle.values(), key=len, default=[])
            yield Page(glyphs, abs(right - left if page.rotate % 180 else top - bottom), device.has_picture)

    def title(self) -> str:
        titles = (resolve1(info.get("Title")) for info in self._document.info)
        return next((decode_text(title) for title in titles if isinstance(title, bytes)), "")


class _Collector(PDFTextDevice):
    def __init__(self, resources: PDFResourceManager) -> None:
        super().__init__(resources)
        self.by_angle: dict[int, list[Glyph]] = defaultdict(list)
        self.has_picture = False
        self._glyphs = self.by_angle[0]
        self._known: dict[tuple[PDFFont, int], tuple[str, float]] = {}
        self._spans: list[tuple[object, list[Glyph], int]] = []
        self._shape = (1.0, 0.0, 0.0, 1.0)
        self._axes = (1.0, 0.0, 1.0, 1.0)

    def render_image(self, name: str, stream: PDFStream) -> None:
        self.has_picture = True

    def render_char(
        self, matrix: Matrix, font: PDFFont, fontsize: float, scaling: float, rise: float, cid: int, *_: object
    ) -> float:
        text, width = self._known.get((font, cid)) or self._look_up(font, cid)
        if matrix[:4] != self._shape:
            self._turn(matrix[:4])
        cosine, sine, stretch, height = self._axes
        advance = width * fontsize * scaling
        x, y = matrix[4:]
        left = x * cosine + y * sine
        if text:
            size = abs(fontsize) * height
            self._glyphs.append(Glyph(left, left + advance * stretch, y * cosine - x * sine, size, text))
        return advance

    def _turn(self, shape: tuple[float, float, float, float]) -> None:
        a, b, c, d = self._shape = shape
        angle, stretch = math.atan2(b, a), math.hypot(a, b) or 1.0
        self._axes = (math.cos(angle), math.sin(angle), stretch, abs(a * d - b * c) / stretch)
        self._glyphs = self.by_angle[round(math.degrees(angle) / 10) % 36]

    def _look_up(self, font: PDFFont, cid: int) -> tuple[str, float]:
        try:
            text = _NOT_A_LETTER.sub(UNKNOWN, font.to_unichr(cid))
        except PDFUnicodeNotDefined:
            text = UNKNOWN
        self._known[font, cid] = found = (" " if text.isspace() else text, font.char_width(cid))
        return found

    def begin_tag(self, tag: object, props: Any = None) -> None:
        typed = props.get("ActualText") if isinstance(props, dict) else None
        self._spans.append((typed, self._glyphs, len(self._glyphs)))

    def end_tag(self) -> None:
        """Where a file says what was typed for a cluster of glyphs, that is better than what its font says."""
        typed, glyphs, start = self._spans.pop() if self._spans else (None, [], 0)
        if isinstance(typed, bytes) and (cluster := glyphs[start:]):
            main = max(cluster, key=lambda glyph: glyph.right - glyph.left)
            left, right = min(glyph.left for glyph in cluster), max(glyph.right for glyph in cluster)
            text = decode_text(typed)
            glyphs[start:] = [Glyph(left, right, main.baseline, main.size, text)] if text else []


class _BoundedParser(PDFParser):
    """pdfminer inflates a stream whatever its size. This parser's streams count towards the limit first."""

    unpacked = 0

    def push(self, *entries: Any) -> None:
        super().push(*((at, _BoundedStream(it, self) if type(it) is PDFStream else it) for at, it in entries))


class _BoundedStream(PDFStream):
    def __init__(self, stream: PDFStream, parser: _BoundedParser) -> None:
        super().__init__(stream.attrs, stream.rawdata or b"", stream.decipher)
        self._parser = parser

    def decode(self) -> None:
        data = self.rawdata or b""
        if self.decipher and self.objid is not None and self.genno is not None:
            data = self.decipher(self.objid, self.genno, data, self.attrs)
        for name, parameters in self.get_filters():
            if name in LITERALS_FLATE_DECODE:
                self._count(data)
            data = PDFStream({"Filter": name, "DecodeParms": parameters}, data).get_data()
        self.data, self.rawdata = data, None

    def _count(self, packed: bytes) -> None:
        inflater = zlib.decompressobj()
        try:
            while piece := inflater.decompress(packed, MAX_BYTES // 64):
                self._parser.unpacked += len(piece)
                require_size(self._parser.unpacked, what="the unpacked text")
                packed = inflater.unconsumed_tail
        except zlib.error:
            return  # pdfminer salvages what precedes the damage
