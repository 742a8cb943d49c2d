"""`xulase summarize`"""

from collections.abc import Iterator
from itertools import tee
from typing import Any

import click

from .._engine.config import METHODS
from ..document import Text
from ..errors import XulaseError
from ..results.parts import Keyphrase
from ..summarizer import Summarizer
from ..summary import Summary
from . import options as shared
from .console import one_line
from .inputs import Inputs
from .options import Options
from .output import Output, open_output
from .writers import FORMATS, View, choose_format, write

_FORMATS = [*FORMATS, "html"]
# A summary, with its keyphrases if they were asked for.
_Result = tuple[Summary, list[Keyphrase] | None]


@click.command("summarize")
@shared.budget_options
@shared.method_option(METHODS)
@shared.text_option("--query", help="Put sentences about this first.")
@shared.title_options
@click.option("--together", is_flag=True, help="One summary of all the inputs, without near-duplicates.")
@click.option("-k", "--keyphrases", type=int, metavar="N", help="Also give this many keyphrases.")
@shared.analysis_options
@shared.input_options
@shared.output_options(_FORMATS)
def command(**options: Any) -> None:
    """Choose the sentences that best stand for each text.

    Reads text, Markdown, HTML, DOCX, PDF and EPUB files; JSONL, CSV, TSV and Parquet tables, a text a row; folders of
    them; or standard input. Give at most one of -n, --words, --chars and --ratio; with none, the summary's length
    follows the text's.
    """
    summarizer = shared.summarizer(options)
    with Inputs(options) as inputs:
        kinds: set[str | None] = {None} if options["together"] else inputs.table_formats()
        format = choose_format(options["format"], options["output"], kinds, _FORMATS)
        with open_output(options["output"], inputs, shared.side_files(options)) as output:
            options |= shared.corpus(options)
            if options["together"]:
                _together(summarizer, options, format, inputs, output)
            elif format == "html":
                _report(_each(summarizer, options, inputs), inputs, output)
            else:
                write(format, _each(summarizer, options, inputs), _view(options), inputs, output)


def _each(summarizer: Summarizer, options: Options, inputs: Inputs) -> Iterator[tuple[Any, _Result | None]]:
    batch: Options = {"threads": 1 if inputs.is_one_document else options["threads"], "errors": "yield"}
    batch["corpus"] = options["corpus"]

    def process(texts: Iterator[Text]) -> Iterator[_Result | XulaseError]:
        phrases: Iterator[Any] | None = None
        if options["keyphrases"] is not None:  # as a batch of its own, so that it too runs on all cores
            texts, copies = tee(texts)
            phrases = summarizer.keyphrases_many(copies, options["keyphrases"], **batch)
        for summary in summarizer.summarize_many(texts, **shared.budget(options), query=options["query"], **batch):
            found = next(phrases) if phrases else None
            yield summary if isinstance(summary, XulaseError) else (summary, found)

    results = inputs.results(process)
    if inputs.is_one_document:
        results = iter(kept := list(results))
        for item, result in kept:
            if result is not None:
                _remark(result[0], bool(item.document.text.strip()), inputs)
    return results


def _report(results: Iterator[tuple[Any, _Result | None]], inputs: Inputs, output: Output) -> None:
    from ..report import stream

    named = ((result[0], inputs.sources.shortened(item.name)) for item, result in results if result is not None)
    for piece in (summary.to_html() for summary, _ in named) if inputs.is_one_document else stream(named):
        output.write_text(piece)


def _remark(summary: Summary, has_text: bool, inputs: Inputs) -> None:
    if not has_text:
        inputs.console.note("there is no text to summarize")
    elif not summary.text:
        inputs.console.note("no sentence fits the budget; allow more --words or --chars")
    elif summary.query_matched is False:
        inputs.console.note("nothing matches the query, so this is the ordinary summary")


def _view(options: Options) -> View:
    has_phrases, has_query = options["keyphrases"] is not None, options["query"] is not None

    def values(result: _Result) -> tuple[Any, ...]:
        summary, phrases = result
        row: tuple[Any, ...] = (summary.text, summary.language, summary.offsets)
        if has_query:
            row += (summary.query_matched,)
        return row if phrases is None else (*row, [phrase.text for phrase in phrases])

    columns = ("summary", "language", "offsets") + ("query_matched",) * has_query + ("keyphrases",) * has_phrases
    return View(_lines, _details, columns, values)


def _lines(result: _Result) -> list[str]:
    summary, phrases = result
    return [sentence.text for sentence in summary.sentences] + _phrase_lines(phrases)


def _phrase_lines(phrases: list[Keyphrase] | None) -> list[str]:
    return ["", "; ".join(phrase.text for phrase in phrases)] if phrases else []


def _details(result: _Result) -> dict[str, Any]:
    summary, phrases = result
    return summary.to_dict() | ({} if phrases is None else {"keyphrases": [phrase.to_dict() for phrase in phrases]})


def _together(summarizer: Summarizer, options: Options, format: str, inputs: Inputs, output: Output) -> None:
    from .writers.as_json import to_json, write_value
    from .writers.delimited import write_rows

    names: list[str] = []

    def texts() -> Iterator[Text]:
        for item in inputs.usable_items():
            names.append(item.name)
            yield item.text

    summary = summarizer.summarize_together(
        texts(), **shared.budget(options), corpus=options["corpus"], query=options["query"]
    )
    if not names and inputs.console.failures:
        return
    _remark(summary, bool(summary.text) or any(map(str.strip, summary.subject.texts)), inputs)
    phrases = None
    if (top := options["keyphrases"]) is not None:
        phrases = summary.subject.request.keyphrases(summary.subject.sources, top)
    header = ["source", "start", "end", "text"]
    rows = [[names[sentence.source], sentence.start, sentence.end, sentence.text] for sentence in summary.sentences]
    if format == "html":
        output.write_text(summary.to_html(names=map(inputs.sources.shortened, names)))
    elif format == "json":
        write_value(_details((summary, phrases)) | {"sources": names}, output)
    elif format == "jsonl":
        output.write_text("".join(to_json(dict(zip(header, row, strict=True))) + "\n" for row in rows))
    elif format == "text":
        lines = [f"{text} [{name}]" for name, _, _, text in rows] + _phrase_lines(phrases)
        output.write_text("".join(one_line(line) + "\n" for line in lines))
    else:
        write_rows(format, [header, *rows], output)
