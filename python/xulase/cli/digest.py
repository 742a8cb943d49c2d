"""`xulase digest`"""

from collections.abc import Iterator, Sequence
from typing import Any

import click

from .._engine.config import METHODS
from ..stories import Story, digest
from . import options as shared
from .console import one_line
from .inputs import Inputs
from .output import Output, open_output
from .page_language import page_language_option
from .writers import choose_format, write_records

_FORMATS = ["text", "json", "jsonl", "csv", "tsv", "html"]
_COLUMNS = ["story", "reports", "summary", "keyphrases", "sources"]


@click.command("digest")
@click.option("-n", "--sentences", type=int, metavar="N", help="This many sentences a story. By default, 2.")
@click.option("--words", type=int, metavar="N", help="At most this many words a story.")
@click.option("--chars", type=int, metavar="N", help="At most this many characters a story.")
@shared.shorten_option
@click.option(
    "-k", "--keyphrases", type=click.IntRange(0, 10), metavar="N", default=5, show_default=True, help="For each story."
)
@click.option("--top", type=click.IntRange(min=1), metavar="N", help="Only this many of the largest stories.")
@shared.method_option(METHODS)
@shared.text_option("--title-column", metavar="NAME", help="The column of a table that holds each text's title.")
@shared.analysis_options
@shared.input_options
@shared.output_options(_FORMATS)
@page_language_option
def command(**options: Any) -> None:
    """Group reports by story, and summarize each story.

    Reads the same files, tables and folders as `xulase summarize`. The story with the most reports comes first.
    """
    summarizer = shared.summarizer(options)
    names: list[str] = []
    with Inputs(options) as inputs:
        format = choose_format(options["format"], options["output"], {None}, _FORMATS)
        with open_output(options["output"], inputs, shared.side_files(options)) as output:
            stories = digest(
                inputs.usable_texts(names), **shared.budget(options), **shared.corpus(options), summarizer=summarizer
            )
            if not names and inputs.console.failures:
                return
            if format == "html":
                from ..report import digest_page

                page = digest_page(
                    stories[: options["top"]],
                    map(inputs.sources.shortened, names),
                    keyphrases=options["keyphrases"],
                    language=options["page_language"],
                )
                output.write_text(page)
            else:
                _write(format, stories[: options["top"]], names, options["keyphrases"], output)


def _write(format: str, stories: list[Story], names: Sequence[str], keyphrases: int, output: Output) -> None:
    from .writers.as_json import write_value

    def phrases(story: Story) -> list[str]:
        return [phrase.text for phrase in story.keyphrases[:keyphrases]] if keyphrases else []

    def sources(story: Story) -> list[str]:
        return [names[source] for source in story.sources]

    rows = (
        (number, len(story.sources), story.summary.text, phrases(story), sources(story))
        for number, story in enumerate(stories, 1)
    )
    if format == "text":
        for number, story in enumerate(stories, 1):
            lines = _lines(number, story, phrases(story), sources(story))
            output.write_text("".join(one_line(line) + "\n" for line in lines))
    elif format == "json":
        write_value([_details(story, keyphrases, sources(story)) for story in stories], output)
    else:
        write_records(format, _COLUMNS, rows, output)


def _lines(number: int, story: Story, phrases: list[str], sources: list[str]) -> Iterator[str]:
    if number > 1:
        yield ""
    count = f"{len(sources)} report{'s' * (len(sources) > 1)}"
    yield f"==> {number}. {'; '.join(phrases)} ({count}) <==" if phrases else f"==> {number}. ({count}) <=="
    yield from map(str, story.summary.sentences)
    yield f"[{', '.join(sources)}]"


def _details(story: Story, keyphrases: int, names: list[str]) -> dict[str, Any]:
    details = story.to_dict()
    return details | {"keyphrases": details["keyphrases"][:keyphrases], "names": names}
