"""`xulase convert`"""

from collections.abc import Iterator
from typing import Any

import click

from ..document import Document, Text
from ..errors import XulaseError
from ..uyghur import SCRIPTS, convert
from . import options as shared
from .inputs import Inputs
from .output import open_output
from .writers import FORMATS, View, choose_format, write


@click.command("convert")
@click.option(
    "-t", "--to", type=click.Choice(SCRIPTS, case_sensitive=False), required=True, help="The script to write."
)
@shared.input_options
@shared.output_options(FORMATS)
def command(**options: Any) -> None:
    """Rewrite Uyghur in another script.

    The source script is detected. Plain text and Markdown keep their layout, other documents give their text, and a
    table gains a column named after the script.
    """
    script = options["to"]

    def process(texts: Iterator[Text]) -> Iterator[str | XulaseError]:
        for text in texts:
            try:
                yield convert(_with_title(text), to=script)
            except XulaseError as error:
                yield error

    view = View(str.splitlines, lambda text: {"text": text}, (script,), lambda text: (text,), keeps_layout=True)
    with Inputs(options, keep_markup=True) as inputs:
        format = choose_format(options["format"], options["output"], inputs.table_formats(), FORMATS)
        with open_output(options["output"], inputs) as output:
            write(format, inputs.results(process), view, inputs, output)


def _with_title(text: Text) -> str:
    if not isinstance(text, Document):
        return text
    return f"{text.title}\n\n{text.text}" if text.title and text.title not in text.text[:1000] else text.text
