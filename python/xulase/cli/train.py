"""`xulase train`"""

from typing import Any

import click

from .._engine.config import DEFAULT_KEYPHRASES
from ..errors import OptionError
from ..training.progress import reporter
from . import options as shared
from .inputs import Inputs
from .output import open_output
from .references import add_rows, reference_options


@click.command("train")
@click.option("-o", "--output", type=shared.OUTPUT_FILE, required=True, help="Write the model here.")
@click.option("-n", "--sentences", type=int, metavar="N", help="Score summaries of this many sentences.")
@click.option("--words", type=int, metavar="N", help="Score summaries of at most this many words.")
@click.option(
    "--top", type=int, metavar="N", default=DEFAULT_KEYPHRASES, show_default=True, help="Keyphrases to score."
)
@reference_options
@shared.language_option
@shared.input_options
def command(**options: Any) -> None:
    """Fit a model to your own summaries or keywords, for --model.

    Reads tables whose rows have a text, and a reference summary, keywords or both. Prints the model's score on
    examples that it held back, beside the default's.
    """
    from ..training.trainer import Trainer

    if options["output"] == "-":
        raise OptionError("a model is not text; give --output a file's name")
    trainer = Trainer(options["sentences"], words=options["words"], top=options["top"], language=options["language"])
    with Inputs(options) as inputs, open_output(options["output"], inputs) as output:
        add_rows(inputs, options, trainer.add)
        inputs.console.hide_progress()
        with reporter(inputs.console.shows_progress) as report:
            model = trainer.fit(report)
        output.write(bytes(model))
        click.echo(model)
