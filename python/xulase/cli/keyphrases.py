"""`xulase keyphrases`"""

from functools import partial
from typing import Any

import click

from .._engine.config import DEFAULT_KEYPHRASES, KEYPHRASE_METHODS
from . import options as shared
from .inputs import Inputs
from .output import open_output
from .writers import FORMATS, View, choose_format, write

_VIEW = View(
    lines=lambda phrases: [phrase.text for phrase in phrases],
    details=lambda phrases: {"keyphrases": [phrase.to_dict() for phrase in phrases]},
    columns=("keyphrases",),
    values=lambda phrases: ([phrase.text for phrase in phrases],),
)


@click.command("keyphrases")
@click.option("-n", "--top", type=int, metavar="N", default=DEFAULT_KEYPHRASES, show_default=True, help="How many.")
@click.option("--min-words", type=int, metavar="N", default=1, help="Only keyphrases of at least this many words.")
@click.option("--max-words", type=int, metavar="N", help="Only keyphrases of at most this many words.")
@shared.title_options
@shared.method_option(KEYPHRASE_METHODS)
@shared.analysis_options
@shared.input_options
@shared.output_options(FORMATS)
def command(**options: Any) -> None:
    """List the keyphrases of each text, best first.

    Reads the same files, tables and folders as `xulase summarize`.
    """
    summarizer = shared.summarizer(options)
    process = partial(
        summarizer.keyphrases_many,
        top=options["top"],
        min_words=options["min_words"],
        max_words=options["max_words"],
        threads=options["threads"],
        errors="yield",
        **shared.corpus(options),
    )
    with Inputs(options) as inputs:
        format = choose_format(options["format"], options["output"], inputs.table_formats(), FORMATS)
        with open_output(options["output"], inputs, shared.side_files(options)) as output:
            write(format, inputs.results(process), _VIEW, inputs, output)
