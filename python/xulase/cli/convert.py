"""`xulase convert`"""

import re
from typing import Any

import click

from ..document import Document, Text
from ..readers.common import FRONT_MATTER, MarkdownSource
from ..uyghur import SCRIPTS, convert
from . import options as shared
from .inputs import Inputs
from .output import open_output
from .writers import FORMATS, View, choose_format, write

_GAP = "\ufffc"
_MARKUP = (
    r"(?m)^[ \t>]*(?P<fence>`{3,}(?=[^`\n]*$)|~{3,})(?s:.*?)(?:^[ \t>]*(?P=fence)|\Z)"
    r"|(?<!`)(?P<ticks>`{1,3})(?!`).+?(?<!`)(?P=ticks)(?!`)"
    r"|(?<=\]\()(?:<[^<>\n]*>|(?:[^()\s]|\([^()\s]*\))+)"  # a link's target
    r"|(?<=\])\[[^\[\]\n]+\]|^ {0,3}\[(?!\^)[^\[\]\n]+\]: *\S+"  # a reference, and its definition
    r"|</?[A-Za-z][^<>]*>|&\w+;|" + _GAP
)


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

    def converted(text: Text) -> str:
        return (_convert_markdown if isinstance(text, MarkdownSource) else convert)(_with_title(text), script)

    view = View(str.splitlines, lambda text: {"text": text}, (script,), lambda text: (text,), keeps_layout=True)
    with Inputs(options, keep_markup=True) as inputs:
        format = choose_format(options["format"], options["output"], inputs.table_formats(), FORMATS)
        with open_output(options["output"], inputs) as output:
            write(format, inputs.each_result(converted), view, inputs, output)


def _convert_markdown(text: str, script: str) -> str:
    """Front matter, code, tags and link targets are set aside, so that the script is detected from the prose alone."""
    kept = []

    def set_aside(markup: re.Match[str]) -> str:
        kept.append(markup[0])
        return _GAP

    start = front.end() if (front := re.match(FRONT_MATTER, text)) else 0
    prose = convert(re.sub(_MARKUP, set_aside, text[start:]), script).split(_GAP)
    return text[:start] + "".join(piece + markup for piece, markup in zip(prose, [*kept, ""], strict=True))


def _with_title(text: Text) -> str:
    if not isinstance(text, Document):
        return text
    # A book or a PDF prints its title on a line of its own. The same words inside a sentence are no title.
    is_printed = text.title in text.text[:1000].split("\n")
    return f"{text.title}\n\n{text.text}" if text.title and not is_printed else text.text
