"""`xulase evaluate`"""

from functools import lru_cache
from typing import Any

import click

from .._engine.config import DEFAULT_KEYPHRASES, METHODS
from ..errors import FormatError, OptionError, XulaseError
from ..evaluate import Comparison
from ..readers.tables import ColumnError, Table
from . import options as shared
from .inputs import Inputs, Item
from .output import Output, open_output
from .writers import choose_format
from .writers.as_json import write_value
from .writers.delimited import write_rows

_FORMATS = ["text", "json", "csv", "tsv"]
# The fields that `Comparison` reads, by the option that names another column for them.
_REFERENCES = {"summary_column": ("summary", "summaries"), "keywords_column": ("keywords", "keyphrases")}


@click.command("evaluate")
@shared.budget_options
@click.option(
    "-m",
    "--method",
    type=click.Choice(METHODS, case_sensitive=False),
    multiple=True,
    help="A method to score. May be repeated; by default, all.",
)
@click.option(
    "--top", type=int, metavar="N", default=DEFAULT_KEYPHRASES, show_default=True, help="Keyphrases to score."
)
@shared.text_option("--summary-column", metavar="NAME", help="Reference summaries, if not `summary` or `summaries`.")
@shared.text_option("--keywords-column", metavar="NAME", help="Reference keywords, if not `keywords` or `keyphrases`.")
@shared.language_option
@shared.input_options
@shared.output_options(_FORMATS)
def command(**options: Any) -> None:
    """Score each method against your own summaries or keywords.

    Reads tables whose rows have a text, and a reference summary, keywords or both. A list in a `texts` column is
    summarized together.
    """
    comparison = Comparison(
        options["method"] or METHODS, **shared.budget(options), top=options["top"], language=options["language"]
    )
    format = choose_format(options["format"], options["output"], {None}, _FORMATS)
    references = lru_cache(1)(lambda table: _reference_columns(table, options))
    with Inputs(options) as inputs, open_output(options["output"], inputs) as output:
        if inputs.is_one_document and inputs.sources.files[0].size != 0:
            raise OptionError("give a table of texts and references: JSONL, CSV, TSV or Parquet")
        for item in inputs.usable_items():
            try:
                comparison.add(_fields(item, references(item.table) if item.table else {}))
            except XulaseError as error:
                if isinstance(error, ColumnError) and inputs.is_single:
                    raise OptionError(f"{item.file}: {error}") from error
                inputs.console.fail(f"{item.name}: {error}")
        if not comparison.rows:
            raise FormatError("there are no rows to score")
        _write(comparison, format, output)
        inputs.console.note(f"means over {comparison.rows:,} rows")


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


def _write(comparison: Comparison, format: str, output: Output) -> None:
    if format == "text":
        output.write_text(f"{comparison}\n")
    elif format == "json":
        write_value(comparison.to_dict(), output)
    else:
        rows = [
            [method, measure, score.precision, score.recall, score.f1]
            for method, scores in comparison.scores.items()
            for measure, score in scores.items()
        ]
        write_rows(format, [["method", "measure", "precision", "recall", "f1"], *rows], output)
