"""`xulase summarize`"""

import warnings
from collections.abc import Iterator
from itertools import tee
from operator import attrgetter
from typing import Any

import click

from .._engine.budget import budget
from .._engine.config import METHODS
from .._engine.request import Request
from ..errors import OptionError, XulaseError, XulaseWarning
from ..results.parts import Keyphrase
from ..summarizer import Summarizer, summarize_each
from ..summary import Summary
from . import options as shared
from .console import one_line
from .inputs import Inputs, Item
from .options import Options
from .output import Output, open_output
from .page_language import page_language_option
from .places import FIELDS, cited, place
from .writers import FORMATS, View, choose_format, write, write_records

_FORMATS = [*FORMATS, "html"]
_TEXT = attrgetter("text")
_NOTHING_FITS = "no sentence fits the budget; allow more --words or --chars"
# A summary, with its keyphrases if they were asked for.
_Result = tuple[Summary, list[Keyphrase] | None]


@click.command("summarize")
@shared.budget_options
@shared.shorten_option
@shared.method_option(METHODS)
@shared.text_option("--query", help="Put sentences about this first.")
@shared.text_option("--query-column", metavar="NAME", help="The column of a table that holds each text's query.")
@shared.title_options
@click.option("--together", is_flag=True, help="One summary of all the inputs, without near-duplicates.")
@click.option("-k", "--keyphrases", type=click.IntRange(min=1), metavar="N", help="Also give this many keyphrases.")
@click.option("--bare", is_flag=True, help="In text output, leave out the section, page and time of each sentence.")
@shared.analysis_options
@shared.input_options
@shared.output_options(_FORMATS)
@page_language_option
def command(**options: Any) -> None:
    """Choose the sentences that best stand for each text.

    Reads documents such as text, HTML, DOCX, PDF, EPUB and subtitles; JSONL, CSV, TSV and Parquet tables, a text a
    row; folders of them; or standard input. Every length that is given holds; with none, the summary's length follows
    the text's.
    """
    summarizer = shared.summarizer(options)
    if options["query_column"] is not None and (options["query"] is not None or options["together"]):
        raise OptionError("--query-column gives each row its own query, so it does not go with --query or --together")
    with Inputs(options) as inputs:
        warnings.filterwarnings("ignore", "no sentence fits", XulaseWarning)  # said below, with the input's name
        kinds: set[str | None] = {None} if options["together"] else inputs.table_formats()
        format = choose_format(options["format"], options["output"], kinds, _FORMATS)
        with open_output(options["output"], inputs, shared.side_files(options)) as output:
            options |= shared.corpus(options)
            if options["together"]:
                _together(summarizer, options, format, inputs, output)
            elif format == "html":
                _report(_each(summarizer, options, inputs), options, inputs, output)
            else:
                write(format, _each(summarizer, options, inputs), _view(options, inputs), inputs, output)


def _each(summarizer: Summarizer, options: Options, inputs: Inputs) -> Iterator[tuple[Any, _Result | None]]:
    threads, top = 1 if inputs.is_one_document else options["threads"], options["keyphrases"]
    request = Request(summarizer, budget(**shared.budget(options)), options["query"], options["corpus"], top)

    def process(items: Iterator[Item]) -> Iterator[_Result | XulaseError]:
        query = options["query"]
        if options["query_column"] is not None:
            items, copies = tee(items)
            query = (item.query for item in copies)
        for summary in summarize_each(request, map(_TEXT, items), None, query, threads, "yield"):
            if isinstance(summary, XulaseError):
                yield summary
            else:
                yield summary, None if top is None else summary.subject.top_keyphrases(top)

    may_not_fit = options["words"] is not None or options["chars"] is not None
    empty, first_empty = 0, ""
    for item, result in inputs.item_results(process):
        if result is not None and inputs.is_one_document:
            _remark(result[0], not item.is_blank, inputs)
        elif may_not_fit and result is not None and not result[0].offsets and not item.is_blank:
            empty, first_empty = empty + 1, first_empty or item.name
        yield item, result
    if empty:
        inputs.console.note(first_empty + (f" and {empty - 1:,} more" if empty > 1 else "") + f": {_NOTHING_FITS}")


def _report(results: Iterator[tuple[Any, _Result | None]], options: Options, inputs: Inputs, output: Output) -> None:
    from ..report import stream

    def name(item: Item) -> str:
        row_title = item.document.title if item.row and options["title_column"] else None
        return (row_title or "").strip() or inputs.sources.shortened(item.name)

    language = options["page_language"]
    named = ((result[0], name(item)) for item, result in results if result is not None)
    alone = (summary.to_html(language=language) for summary, _ in named)
    for piece in alone if inputs.is_one_document else stream(named, language=language):
        output.write_text(piece)


def _remark(summary: Summary, has_text: bool, inputs: Inputs) -> None:
    if not has_text:
        inputs.console.note("there is no text to summarize")
    elif not summary.text:
        inputs.console.note(_NOTHING_FITS)
    elif summary.query_matched is False:
        inputs.console.note("nothing matches the query, so this is the ordinary summary")


def _view(options: Options, inputs: Inputs) -> View:
    has_phrases = options["keyphrases"] is not None
    has_query = options["query"] is not None or options["query_column"] is not None
    has_documents = None in inputs.table_formats()

    def values(result: _Result) -> tuple[Any, ...]:
        summary, phrases = result
        row: tuple[Any, ...] = (summary.text, summary.language, summary.offsets)
        if has_query:
            row += (summary.query_matched,)
        if phrases is not None:
            row += ([phrase.text for phrase in phrases],)
        return (*row, list(map(place, summary.sentences))) if has_documents else row

    def lines(result: _Result) -> list[str]:
        summary, phrases = result
        return [*map(str if options["bare"] else cited, summary.sentences), *_phrase_lines(phrases)]

    optional = {"query_matched": has_query, "keyphrases": has_phrases, "places": has_documents}
    return View(lines, _details, ("summary", "language", "offsets", *filter(optional.get, optional)), values)


def _phrase_lines(phrases: list[Keyphrase] | None) -> list[str]:
    return ["", "; ".join(phrase.text for phrase in phrases)] if phrases else []


def _details(result: _Result) -> dict[str, Any]:
    summary, phrases = result
    return summary.to_dict() | ({} if phrases is None else {"keyphrases": [phrase.to_dict() for phrase in phrases]})


def _together(summarizer: Summarizer, options: Options, format: str, inputs: Inputs, output: Output) -> None:
    from .writers.as_json import write_value

    names: list[str] = []
    summary = summarizer.summarize_together(
        inputs.usable_texts(names), **shared.budget(options), corpus=options["corpus"], query=options["query"]
    )
    if not names and inputs.console.failures:
        return
    _remark(summary, bool(summary.text) or any(map(str.strip, summary.subject.texts)), inputs)
    phrases = None
    if (top := options["keyphrases"]) is not None:
        phrases = summary.subject.top_keyphrases(top)
    if format == "html":
        output.write_text(
            summary.to_html(names=map(inputs.sources.shortened, names), language=options["page_language"])
        )
    elif format == "json":
        write_value(_details((summary, phrases)) | {"sources": names}, output)
    elif format == "text":
        lines = [
            f"{s} [{names[s.source]}]" if options["bare"] else cited(s, names[s.source]) for s in summary.sentences
        ]
        output.write_text("".join(one_line(line) + "\n" for line in lines + _phrase_lines(phrases)))
    else:
        records = ((names[s.source], s.start, s.end, str(s), *place(s).values()) for s in summary.sentences)
        write_records(format, ["source", "start", "end", "text", *FIELDS], records, output)
