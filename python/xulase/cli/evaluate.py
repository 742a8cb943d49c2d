"""`xulase evaluate`"""

from typing import Any

import click

from .._engine.config import DEFAULT_KEYPHRASES, METHODS
from ..errors import FormatError
from ..evaluate import Comparison
from . import options as shared
from .inputs import Inputs
from .output import Output, open_output
from .references import add_rows, reference_options
from .writers import choose_format
from .writers.as_json import write_value
from .writers.delimited import write_rows

_FORMATS = ["text", "json", "csv", "tsv"]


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
@reference_options
@shared.model_option
@shared.language_option
@shared.input_options
@shared.output_options(_FORMATS)
def command(**options: Any) -> None:
    """Score each method against your own summaries or keywords.

    Reads tables whose rows have a text, and a reference summary, keywords or both. A list in a `texts` column is
    summarized together.
    """
    comparison = Comparison(
        options["method"] or METHODS,
        **shared.budget(options),
        top=options["top"],
        language=options["language"],
        model=shared.model(options),
    )
    format = choose_format(options["format"], options["output"], {None}, _FORMATS)
    with Inputs(options) as inputs, open_output(options["output"], inputs, shared.side_files(options)) as output:
        add_rows(inputs, options, comparison.add)
        if not comparison.rows:
            raise FormatError("there are no rows to score")
        _write(comparison, format, output)
        inputs.console.note(f"means over {comparison.rows:,} rows")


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
