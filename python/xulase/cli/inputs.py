"""Files, folders, tables and standard input as one stream of texts."""

import sys
import warnings
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack, closing, suppress
from dataclasses import replace
from operator import attrgetter
from typing import Any, BinaryIO, TypeVar

from ..document import Document
from ..errors import FormatError, OptionError, XulaseError
from ..lazy import lazy
from ..readers.common import naming
from ..readers.decoding import require_encoding
from ..readers.tables import ColumnError, Row, Table, all_columns, open_table
from ..readers.tables.streams import sniff_format
from .console import Console
from .documents import Loaded, Reader, read_all
from .sources import STANDARD_INPUT, Source, Sources

Result = TypeVar("Result")
TABLE_FORMATS = ("jsonl", "csv", "tsv", "parquet")
_MOST_BAGGAGE = 8_000_000


class Item:
    """A document, or a row of a table. One with a `problem` has an empty text and keeps its place in the output."""

    __slots__ = ("baggage", "file", "problem", "query", "row", "table", "text")

    def __init__(self, file: str, text: str | Document, row: Row | None = None, table: Table | None = None) -> None:
        self.file = file
        self.text = text
        self.row = row
        self.table = table
        self.problem: str | None = None
        self.query: str | None = None
        self.baggage = 0  # roughly the size of a row's other fields

    @property
    def name(self) -> str:
        return f"{self.file}, {self.table.unit} {self.row.number}" if self.row and self.table else self.file

    @property
    def document(self) -> Document:
        return self.text if isinstance(self.text, Document) else Document(self.text)

    @property
    def characters(self) -> str:
        return self.text.text if isinstance(self.text, Document) else self.text

    @property
    def is_blank(self) -> bool:
        text = self.characters
        return not text or text.isspace()

    @property
    def fields(self) -> Mapping[str, Any]:
        if self.row:
            return self.row.fields
        return {"file": self.file, "title": self.document.title}


class Inputs:
    """Takes the input options that all commands share. As a context, it ends the command with 1 if an input failed."""

    def __init__(self, options: dict[str, Any], keep_markup: bool = False, may_be_empty: bool = False) -> None:
        self.sources = Sources(options["inputs"] or ([] if may_be_empty else [_piped_input()]))
        self.console = Console(options["quiet"], self.sources.total_bytes, self._position)
        self.encoding: str | None = options["encoding"] and require_encoding(options["encoding"])
        self.is_single = len(self.sources.files) == 1 and not self.sources.has_folder
        self.last_table: Table | None = None
        self.successes = 0  # blank texts aside
        self.has_broken_off = False  # whether a table ended early, or in the middle of a row
        self._column: str | None = options["column"]
        self._title: str | None = options.get("title")
        self._side_columns: list[str | None] = [options.get("title_column"), options.get("query_column")]
        if self._title is not None and options.get("title_column") is not None:
            raise OptionError("give --title or --title-column, not both")
        self._format: str | None = options["input_format"]
        self._reader = Reader(self._format, self.encoding, keep_markup)
        self._threads: int | None = options.get("threads")
        self._resources = ExitStack()
        self._unnamed: Source | None = None
        self._sniffed_format: str | None = None
        self._stream: BinaryIO | None = None
        self._file: BinaryIO | None = None
        self._finished_bytes = 0
        self._sniff()

    def __enter__(self) -> "Inputs":
        self._resources.enter_context(warnings.catch_warnings())
        warnings.showwarning = lambda message, *_, **__: self.console.note(str(message))
        if skipped := self.sources.skipped:
            kinds = ", ".join(f"{count} {kind}" for kind, count in skipped.most_common(8))
            self.console.note(f"skipped what is not a document or a table: {kinds}")
        return self

    def __exit__(self, error: object, *_: object) -> None:
        self._resources.close()
        self.console.close()
        if error is None and self.console.failures:
            sys.exit(1)

    def table_format(self, source: Source) -> str | None:
        """None for a document."""
        if source.problem:
            return None
        if self._format:
            return self._format if self._format in TABLE_FORMATS else None
        if source is self._unnamed:
            return self._sniffed_format
        return source.table_format

    def table_formats(self) -> set[str | None]:
        return {self.table_format(source) for source in self.sources.files}

    @lazy
    def is_one_document(self) -> bool:
        return self.is_single and self.table_formats() == {None}

    def columns_like(self, names: Iterable[str]) -> set[str]:
        """The columns of all the tables that end in one of `names`, found ahead of the rows. Pipes are left out."""
        endings, found = tuple(names), set[str]()
        for source in self.sources.files:
            if source.size and source.path != STANDARD_INPUT and (format := self.table_format(source)):
                # Reading the rows will report any damage.
                with suppress(XulaseError), naming(), open(source.path, "rb") as file:
                    for columns in all_columns(file, format, self.encoding):
                        found.update(column for column in columns if column.endswith(endings))
        return found

    def items(self) -> Iterator[Item]:
        """Every text in order. A table that cannot be read is reported here; other problems travel with their item."""
        files = self.sources.files
        documents = [source for source in files if source is not self._unnamed and not self.table_format(source)]
        loaded = self._resources.enter_context(closing(read_all(self._reader, documents, self._threads)))
        for source in files:
            stream = self._stream if source is self._unnamed else None
            if format := self.table_format(source):
                yield from self._table(source, format, stream)
            else:
                yield self._document(source, self._reader(source, stream) if stream else next(loaded))
            self._finished_bytes += source.size or 0

    def usable_items(self) -> Iterator[Item]:
        """The items without a problem. The others are reported."""
        for item, _ in self.results(iter):
            if item.problem is None:
                yield item

    def usable_texts(self, names: list[str]) -> Iterator[str | Document]:
        """Their texts. Each one's name is added to `names` as it is given."""
        for item in self.usable_items():
            names.append(item.name)
            yield item.text

    def each_result(self, work: Callable[[str | Document], Result]) -> Iterator[tuple[Item, Result | None]]:
        """Like `results`, for work that takes one text at a time and raises its errors."""

        def attempt(text: str | Document) -> Result | XulaseError:
            try:
                return work(text)
            except XulaseError as error:
                return error

        return self.results(lambda texts: map(attempt, texts))

    def results(
        self, process: Callable[[Iterator[str | Document]], Iterable[Result | XulaseError]]
    ) -> Iterator[tuple[Item, Result | None]]:
        """Each item with its result, or with None once its problem is reported. `process` may read ahead."""
        return self.item_results(lambda items: process(map(attrgetter("text"), items)))

    def item_results(
        self, process: Callable[[Iterator[Item]], Iterable[Result | XulaseError]]
    ) -> Iterator[tuple[Item, Result | None]]:
        """Like `results`, for work that needs more of an item than its text."""
        items = self.items()
        waiting: deque[Item] = deque()
        has_more, held = True, 0

        def some_items() -> Iterator[Item]:
            """Ends early if the waiting rows grow too large. `process` bounds only the texts that it holds."""
            nonlocal has_more, held
            for item in items:
                waiting.append(item)
                held += item.baggage
                yield item
                if held > _MOST_BAGGAGE:
                    return
            has_more = False

        console = self.console
        while has_more:
            for result in process(some_items()):
                item = waiting.popleft()
                held -= item.baggage
                if console.shows_progress:
                    console.advance()
                if item.problem is None and not isinstance(result, XulaseError):
                    self.successes += not item.is_blank
                    yield item, result
                else:
                    item.problem = item.problem or str(result)
                    console.fail(f"{item.name}: {item.problem}")
                    yield item, None

    def _sniff(self) -> None:
        """Opens the input whose name does not say what it is: standard input, or a lone file or pipe."""
        files = self.sources.files
        piped = [source for source in files if source.path == STANDARD_INPUT]
        if len(piped) > 1:
            raise OptionError("standard input can be read only once")
        if piped:
            self._unnamed = piped[0]
        elif self.is_single and not files[0].table_format and not self._reader.has_structure(files[0]):
            self._unnamed = files[0]
        else:
            return
        with naming(self._unnamed.name):
            self._opened = open(0 if piped else self._unnamed.path, "rb")  # noqa: SIM115 (closed with the rest)
            self._resources.enter_context(self._opened)
            self._sniffed_format, self._stream = sniff_format(self._opened, is_table=self._column is not None)

    def _document(self, source: Source, loaded: Loaded) -> Item:
        for note in loaded.notes:
            self.console.note(f"{source.name}: {note}")
        if loaded.document is None:
            failed = Item(source.name, "")
            failed.problem = loaded.problem
            return failed
        return Item(
            source.name, loaded.document if self._title is None else replace(loaded.document, title=self._title)
        )

    def _table(self, source: Source, format: str, stream: BinaryIO | None) -> Iterator[Item]:
        try:
            with naming(), stream or open(source.path, "rb") as file:
                self._file = self._opened if stream else file
                yield from self._rows(source, file, format)
                self._file = None
        except XulaseError as error:
            if isinstance(error, ColumnError) and self.is_single:
                raise OptionError(f"{source.name}: {error}") from error
            self.has_broken_off = True
            self.console.fail(f"{source.name}: {error}")

    def _rows(self, source: Source, file: BinaryIO, format: str) -> Iterator[Item]:
        name = source.name
        table = open_table(file, format, self.encoding)
        early_notes = len(table.notes)
        for note in table.notes:
            self.console.note(f"{name}: {note}")
        title_column, query_column = (None if given is None else table.find(given) for given in self._side_columns)
        if self._column is None:
            column = table.guess_text_column(but=(title_column, query_column))
        else:
            column = table.find(self._column)
        table.text_column = column
        self.last_table = table
        row = None
        for row in table.rows:
            item = Item(name, "", row, table)
            try:
                item.text = row.text(column)
                item.query = query_column and row.remark(query_column)
                if title := row.remark(title_column) if title_column else self._title:
                    item.text = replace(item.document, title=title)
            except FormatError as error:
                item.text, item.problem = "", str(error)
            # A character takes up to six bytes in JSON.
            if (baggage := row.size - 6 * len(item.characters)) > 0:
                item.baggage = baggage
            yield item
        if row is None:
            self.console.note(f"{name}: the table has no rows")
        self.has_broken_off |= row is not None and row.problem is not None
        for note in table.notes[early_notes:]:
            self.console.note(f"{name}: {note}")

    def _position(self) -> int:
        file = self._file
        return self._finished_bytes + (file.tell() if file and not file.closed and file.seekable() else 0)


def _piped_input() -> str:
    if sys.stdin is None or sys.stdin.isatty():
        raise OptionError("give a file or a folder, or pipe text in; --help shows the options")
    return STANDARD_INPUT
