"""HTML to paragraphs, for every format that is or becomes HTML."""

from html.parser import HTMLParser

from .common import squeeze

_HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6"}
_BLOCKS = _HEADINGS | {"address", "article", "blockquote", "body", "caption", "dd", "div", "dl", "dt", "figcaption"}
_BLOCKS |= {"footer", "header", "hr", "li", "main", "ol", "p", "pre", "section", "summary", "table", "td", "th", "ul"}
_NOT_PROSE = {"math", "nav", "noscript", "rp", "rt", "script", "select", "style", "svg", "template", "title"}
_NOT_PROSE_ROLES = {"noteref", "pagebreak", "toc"}
_VOID = {"br", "hr", "img", "input", "link", "meta", "wbr"}
_LINE_BREAK = "\0"


class Paragraphs(HTMLParser):
    """The prose of a piece of HTML. Code listings, and blocks that hold nothing but links, are left out."""

    def __init__(self, html: str) -> None:
        super().__init__()
        self.paragraphs: list[str] = []
        self.heading: str | None = None  # the first <h1>
        self._pieces: list[str] = []
        self._skipped = ""
        self._skipped_depth = 0
        self._in_link = self._in_heading = self._in_listing = self._has_prose = False
        self.feed(html.replace(_LINE_BREAK, ""))
        self.close()
        self._end_block()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if self._skipped_depth:
            self._skipped_depth += tag == self._skipped
            return
        attributes = dict(attrs)
        is_code = tag == "code" and self._in_listing
        if tag not in _VOID and (tag in _NOT_PROSE or is_code or attributes.get("epub:type") in _NOT_PROSE_ROLES):
            self._skipped, self._skipped_depth = tag, 1
        elif tag == "br":
            self._pieces.append(_LINE_BREAK)
        elif tag == "a":
            self._in_link = "href" in attributes
        elif tag in _BLOCKS:
            self._end_block()
            self._in_heading, self._in_listing = tag in _HEADINGS, tag == "pre"

    def handle_endtag(self, tag: str) -> None:
        if self._skipped_depth:
            self._skipped_depth -= tag == self._skipped
        elif tag == "a":
            self._in_link = False
        elif tag in _BLOCKS:
            if tag == "h1" and self.heading is None:
                self.heading = squeeze("".join(self._pieces).replace(_LINE_BREAK, " ")) or None
            self._end_block()
            self._in_heading = self._in_listing = False

    def handle_data(self, data: str) -> None:
        if not self._skipped_depth:
            self._pieces.append(data.replace("\n", _LINE_BREAK) if self._in_listing else data)
            if not self._has_prose and (self._in_heading or not self._in_link):
                self._has_prose = any(map(str.isalpha, data))

    def _end_block(self) -> None:
        if self._has_prose:
            lines = "\n".join(map(squeeze, "".join(self._pieces).split(_LINE_BREAK)))
            self.paragraphs += filter(None, map(str.strip, lines.split("\n\n")))
        self._pieces.clear()
        self._has_prose = False
