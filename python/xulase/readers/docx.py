"""Word documents."""

from collections.abc import Iterator

from .. import _core
from ..document import Document
from ..errors import FormatError
from .archive import Archive
from .common import NO_TEXT, damaged
from .content import BlockRow, assemble, opening_heading, with_typed_headings
from .decoding import decode

_SIDE_PARTS = ("styles", "numbering", "footnotes", "endnotes")


def parse(data: bytes, encoding: str | None) -> Document:
    with damaged("DOCX"):
        archive = Archive(data)
        title, rows = _read(archive, may_nest=True)
        title = title or archive.listing(archive.parts().get("core-properties")).findtext("{*}title")
    return assemble(with_typed_headings(rows), title or opening_heading(rows), NO_TEXT)


def _read(archive: Archive, may_nest: bool) -> tuple[str | None, list[BlockRow]]:
    top = archive.parts()
    main = top.get("officeDocument", "word/document.xml")
    beside = archive.parts(main)
    sides = [archive.text(beside.get(kind, f"word/{kind}.xml"), "") for kind in _SIDE_PARTS]
    pages = archive.listing(top.get("extended-properties")).findtext("{*}Pages") or ""
    title, rows, _ = _core.read_docx([archive.text(main), *sides], int(pages[:9]) if pages.isdecimal() else None)
    return title, list(_with_chunks(rows, archive, main, may_nest))


def _with_chunks(rows: list[BlockRow], archive: Archive, main: str, may_nest: bool) -> Iterator[BlockRow]:
    """Programs that write Word files often leave a page or a whole document inside, for Word to convert."""
    parts = {link.id: link.part for link in archive.links(main)}
    for row in rows:
        if row[0] != "embedded":
            yield row
            continue
        chunk = archive.read(parts[row[1]])
        suffix = parts[row[1]].rpartition(".")[2].lower()
        if chunk.startswith(b"PK") and may_nest:
            yield from _read(archive.nested(chunk), may_nest=False)[1]
        elif suffix in ("htm", "html", "xhtml", "mht", "mhtml"):
            yield from _core.read_chapter(_page(chunk, suffix), "")[1]
        elif suffix == "txt":
            yield from (("paragraph", line, 0, None) for line in decode(chunk, None).splitlines())
        else:
            raise FormatError(f"it holds a {suffix.upper()} part that Word has yet to convert; save it again in Word")


def _page(chunk: bytes, suffix: str) -> str:
    if suffix.startswith("mht"):
        import email

        page = next(part for part in email.message_from_bytes(chunk).walk() if part.get_content_subtype() == "html")
        chunk = body if isinstance(body := page.get_payload(decode=True), bytes) else b""
    return decode(chunk, None, is_markup=True)
