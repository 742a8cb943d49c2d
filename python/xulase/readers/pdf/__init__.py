"""PDF: glyphs, then lines in reading order, then paragraphs.

Text is rebuilt from where each glyph stands on the page. The order of drawing, which general extractors follow,
scrambles right-to-left lines.
"""

import re
import unicodedata

from ... import _core
from ...document import Document
from ...errors import FormatError
from ...uyghur import normalize
from ..common import assemble, damaged
from .glyphs import UNKNOWN, Pdf
from .lines import Brackets, page_lines
from .paragraphs import headline, paragraphs, without_furniture

_GLYPH_FORMS = re.compile("[\ufb00-\ufb06\ufb50-\ufdef\ufe70-\ufefc]+")
_FILE_NAME = re.compile(r"(?i)^untitled|^microsoft \w+ - |\.[a-z]{3,4}$")
# Scanners stamp a few words on their pictures; a page of text has far more.
_SCAN_CHARACTERS_A_PAGE = 40


def parse(data: bytes, encoding: str | None) -> Document:
    pages, pictured, brackets = [], 0, Brackets()
    with damaged("PDF"):
        pdf = Pdf(data)
        for page in pdf.pages():
            pages.append(page_lines(page, brackets))
            pictured += page.has_picture
        declared_title = pdf.title()
    if not pages:
        raise FormatError("a damaged PDF file (it has no pages)")
    pages = without_furniture(pages)
    found = paragraphs(pages)
    size = sum(map(len, found))
    if not size or (2 * pictured > len(pages) and size < _SCAN_CHARACTERS_A_PAGE * len(pages)):
        raise FormatError("the PDF holds no text, as when it is a scan; run OCR on it first")
    if sum(text.count(UNKNOWN) for text in found) > size / 4:
        raise FormatError("the PDF's fonts do not say which letters they draw; run OCR on it first")
    title = headline(pages) or ("" if _FILE_NAME.search(declared_title) else declared_title)
    title, *found = _letters([title, *found])
    return assemble(found, title)


def _letters(texts: list[str]) -> list[str]:
    """Ligatures and Arabic presentation forms as the letters that were typed."""
    if _core.detect_language(" ".join(texts)) == "ug":  # where one glyph stands for another letter than in Arabic
        texts = [normalize(text) for text in texts]
    return [_GLYPH_FORMS.sub(lambda forms: unicodedata.normalize("NFKC", forms[0]), text) for text in texts]
