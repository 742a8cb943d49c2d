"""EPUB books in reading order, with the chapters that their contents list."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple
from urllib.parse import unquote
from xml.etree.ElementTree import Element, ParseError

from .. import _core
from ..document import Document
from ..errors import FormatError
from .archive import Archive, beside
from .common import NO_TEXT, damaged, squeeze
from .content import SECTION, BlockRow, assemble

_NOT_THE_TEXT = {"cover", "title-page", "copyright-page", "colophon", "toc", "index", "loi", "lot"}
# A page that the guide lists may share its file with the first chapter.
_LONGEST_FRONT_PAGE = 3000
_MOST_LEVELS = 8
_LONGEST_HEADING = 200
_LONGEST_STYLE_SHEET = 30_000


class _Entry(NamedTuple):
    """One line of the book's contents."""

    title: str
    level: int
    anchor: str


def parse(data: bytes, encoding: str | None) -> Document:
    with damaged("EPUB"):
        archive = Archive(data)
        root = archive.listing("META-INF/container.xml").findall(".//{*}rootfile")[0].attrib["full-path"]
        package = archive.listing(root)
        chapters = _spine(package, root)
        if not _encrypted(archive).isdisjoint(chapters):
            raise FormatError("the book is encrypted (DRM); use a copy without it")
        archive.require_room(chapters)
        contents = _contents(archive, package, root)
        style_sheet = _style_sheet(archive, package, root)
        guide = package.iterfind("{*}guide/{*}reference")
        front_pages = {beside(root, page.get("href", "")) for page in guide if page.get("type") in _NOT_THE_TEXT}
        # Headings that the contents leave out stand under those that they list.
        lowered_by = _MOST_LEVELS if sum(map(len, contents.values())) > 1 else 0
        rows: list[BlockRow] = []
        for name in chapters:
            _, own, anchors = _core.read_chapter(archive.text(name), style_sheet)
            if _is_contents_page(own):
                continue
            if name in front_pages and sum(len(row[1]) for row in own) < _LONGEST_FRONT_PAGE:
                rows += [("other", text, 0, turns) for _, text, _, turns in own]
            else:
                rows += _with_sections(own, contents.pop(name, []) if lowered_by else [], dict(anchors), lowered_by)
    return assemble(rows, package.findtext(".//{*}title"), NO_TEXT)


def _spine(package: Element, root: str) -> list[str]:
    items = {item.get("id"): item for item in package.iterfind("{*}manifest/{*}item")}

    def readable(item: Element) -> Element | None:
        for _ in range(_MOST_LEVELS):
            if any(kind in item.get("media-type", "html") for kind in ("html", "svg", "dtbook", "oeb1")):
                return item
            item = items.get(item.get("fallback", ""), item)
        return None

    entries = (entry for entry in package.iterfind("{*}spine/{*}itemref") if entry.get("linear") != "no")
    found = (readable(items[entry.get("idref")]) for entry in entries)
    return [beside(root, item.attrib["href"]) for item in found if item is not None and not _is_navigation(item)]


def _style_sheet(archive: Archive, package: Element, root: str) -> str:
    """The rules that may raise or lower text. Every chapter reads them, so few are kept."""
    items = package.iterfind("{*}manifest/{*}item[@media-type='text/css']")
    rules = (rule for item in items for rule in archive.text(beside(root, item.get("href", "")), "").split("}"))
    return "}".join(rule for rule in rules if "vertical-align" in rule)[:_LONGEST_STYLE_SHEET]


def _is_navigation(item: Element) -> bool:
    return "nav" in item.get("properties", "").split()


def _is_contents_page(rows: list[BlockRow]) -> bool:
    """Links are `other`, and a heading is all that such a page has besides."""
    return len(rows) - sum(row[0] == "other" for row in rows) <= min(2, len(rows) / 4) and all(
        row[0] in ("other", "heading") or len(row[1]) < 40 for row in rows
    )


def _encrypted(archive: Archive) -> set[str]:
    """Many books without DRM list their fonts here, so the list's presence alone says nothing."""
    references = archive.listing("META-INF/encryption.xml").iterfind(".//{*}CipherReference")
    return {beside("", reference.get("URI", "")) for reference in references}


def _contents(archive: Archive, package: Element, root: str) -> dict[str, list[_Entry]]:
    """The entries for each file, from EPUB 3's navigation page or else EPUB 2's NCX."""
    items = package.findall("{*}manifest/{*}item")
    ncx = [item for item in items if "dtbncx" in item.get("media-type", "")]
    entries = defaultdict(list)
    for item in [*filter(_is_navigation, items)][:1] + ncx[:1]:
        name = beside(root, item.get("href", ""))
        try:
            listing = archive.listing(name)
        except ParseError:  # the chapters' own headings will do
            continue
        lists = listing.findall(".//{*}navMap") + listing.findall(".//{*}nav")
        lists.sort(key=lambda found: not any("toc" in value.split() for value in found.attrib.values()))
        for title, level, address in _points(lists[0], 1) if lists else ():
            entries[beside(name, address)].append(_Entry(title, level, unquote(address.partition("#")[2])))
        if entries:
            break
    return entries


def _points(parent: Element, level: int) -> Iterator[tuple[str, int, str]]:
    for point in parent.findall("{*}navPoint") + parent.findall("{*}ol/{*}li"):
        label = next(iter(point), point) if point.tag.endswith("li") else point.find("{*}navLabel")
        # A part's title may have no link of its own, and then starts with its first chapter.
        link = point.find(".//{*}a") if point.tag.endswith("li") else point.find("{*}content")
        if label is not None and link is not None and (title := squeeze("".join(label.itertext()))):
            yield title, level, link.get("href") or link.get("src", "")
        if level < _MOST_LEVELS:
            yield from _points(point, level + 1)


def _with_sections(
    rows: list[BlockRow], entries: list[_Entry], anchors: dict[str, int], lowered_by: int
) -> Iterator[BlockRow]:
    """The heading that an entry points to gets the entry's level. Where there is none, the entry names the section."""
    starting = defaultdict(list)
    for entry in entries:
        start = anchors.get(entry.anchor, 0)
        # A number or an ornament may stand above the heading.
        above = takewhile(lambda index: len(rows[index][1]) < _LONGEST_HEADING, range(start, len(rows))[:3])
        title = _letters(entry.title)
        starting[next((index for index in above if _letters(rows[index][1]) == title), start)].append(entry)
    for index, (kind, text, level, turns) in enumerate(rows):
        here = starting.pop(index, [])
        if here and (_letters(text) == _letters(here[-1].title) or (level and _says_all(text, here[-1].title))):
            kind, level = "heading", here.pop().level
        elif here and level:  # such as "Chapter 1", above the title that the entry gives in full
            kind, level = "other", 0
        elif level:
            level += lowered_by
        yield from ((SECTION, entry.title, entry.level, None) for entry in here)
        yield kind, text, level, turns
    yield from ((SECTION, entry.title, entry.level, None) for entry in starting[len(rows)])


def _says_all(heading: str, entry: str) -> bool:
    return _letters(heading) not in _letters(entry)


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text[:300])).casefold()
