"""Tables of texts with reference summaries or keywords, as `evaluate` and `train` read them."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from ..errors import FormatError, OptionError, XulaseError
from ..readers.tables import ColumnError, Table
from . import options as shared
from .inputs import Inputs, Item

# The fields that a row has, by the option that names another column for them.
_REFERENCES = {"summary_column": ("summary", "summaries"), "keywords_column": ("keywords", "keyphrases")}

reference_options = shared.combined(
    shared.text_option(
        "--summary-column", metavar="NAME", help="Reference summaries, if not `summary` or `summaries`."
    ),
    shared.text_option(
        "--keywords-column", metavar="NAME", help="Reference keywords, if not `keywords` or `keyphrases`."
    ),
)


def add_rows(inputs: Inputs, options: shared.Options, add: Callable[[dict[str, Any]], None]) -> None:
    """A row that is refused is reported by name, and the rest go on."""
    references = lru_cache(1)(lambda table: _reference_columns(table, options))
    if inputs.is_one_document and inputs.sources.files[0].size != 0:
        raise OptionError("give a table of texts and references: JSONL, CSV, TSV or Parquet")
    for item in inputs.usable_items():
        try:
            add(_fields(item, references(item.table) if item.table else {}))
        except XulaseError as error:
            if isinstance(error, ColumnError) and inputs.is_single:
                raise OptionError(f"{item.file}: {error}") from error
            inputs.console.fail(f"{item.name}: {error}")


def _reference_columns(table: Table, options: shared.Options) -> dict[str, str]:
    """The table's column for each reference field."""
    columns = {}
    for option, names in _REFERENCES.items():
        if options[option] is not None:
            columns[names[0]] = table.find(options[option])
        else:
            columns |= {name: column for name in names if (column := table.look_up(name))}
    if not columns:
        raise ColumnError(f"name the references with --summary-column or --keywords-column; {table.listing()}")
    return columns


def _fields(item: Item, references: dict[str, str]) -> dict[str, Any]:
    if item.table is None:
        raise FormatError("not a table, so it has no references")
    text = {"texts": item.fields["texts"]} if item.table.text_column == "texts" else {"text": item.text}
    return text | {name: item.fields.get(column) for name, column in references.items()}
