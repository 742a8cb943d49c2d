"""`xulase outline`"""

import warnings
from bisect import bisect_left
from collections.abc import Iterator
from typing import Any

import click

from .._engine.config import DEFAULT_KEYPHRASES, METHODS
from ..errors import XulaseWarning
from ..layout import Section
from ..summarizer import Summarizer
from ..summary import OutlineEntry
from . import options as shared
from .console import one_line
from .inputs import Inputs, Item
from .output import Output, open_output
from .page_language import page_language_option
from .places import cited, label, place
from .writers import choose_format, write_records

_FORMATS = ["text", "json", "jsonl", "csv", "tsv", "html"]
_COLUMNS = ["file", "section", "level", "page", "time", "start", "end", "summary", "offsets", "places", "keyphrases"]
_Outlines = Iterator[tuple[Item, list[OutlineEntry]]]


@click.command("outline")
@shared.budget_options
@click.option("-d", "--depth", type=int, metavar="N", default=1, show_default=True, help="Levels of headings.")
@click.option(
    "-k",
    "--keyphrases",
    type=click.IntRange(0, DEFAULT_KEYPHRASES),
    metavar="N",
    default=5,
    show_default=True,
    help="For each section.",
)
@shared.method_option(METHODS)
@shared.text_option("--query", help="Put sentences about this first.")
@shared.analysis_options
@shared.input_options
@shared.output_options(_FORMATS)
@page_language_option
def command(**options: Any) -> None:
    """Summarize each chapter or section.

    Reads the same files, tables and folders as `xulase summarize`. The length is that of each section's summary; by
    default, 2 sentences.
    """
    summarizer = shared.summarizer(options)
    settings = {"depth": options["depth"], "query": options["query"], **shared.budget(options)}
    settings |= shared.corpus(options)
    summarizer.outline("", **settings)  # a wrong option is no fault of an input

    with Inputs(options) as inputs:
        warnings.filterwarnings("ignore", "no sentence fits", XulaseWarning)  # said below, with the input's name
        format = choose_format(options["format"], options["output"], {None}, _FORMATS)
        with open_output(options["output"], inputs, shared.side_files(options)) as output:
            found = (
                (item, entries)
                for item, entries in inputs.each_result(lambda text: summarizer.outline(text, **settings))
                if entries is not None
            )
            outlines = _with_remarks(found, inputs)
            if format == "html":
                for piece in _pages(summarizer, outlines, options, inputs):
                    output.write_text(piece)
            else:
                _write(format, outlines, options["keyphrases"], inputs, output)


def _with_remarks(outlines: _Outlines, inputs: Inputs) -> _Outlines:
    """Says why an outline is not what was asked for. Several inputs get one note, since a table may have millions."""
    empty, first_empty = 0, ""
    for item, entries in outlines:
        if count := sum(not entry.summary.offsets for entry in entries):
            empty, first_empty = empty + count, first_empty or item.name
        elif inputs.is_one_document and not entries:
            inputs.console.note("there is no text to summarize")
        elif inputs.is_one_document and all(entry.summary.query_matched is False for entry in entries):
            inputs.console.note("nothing matches the query, so this is the ordinary outline")
        yield item, entries
    if empty:
        where = f"{empty:,} sections, the first in" if empty > 1 else "a section of"
        inputs.console.note(f"no sentence fits the budget in {where} {first_empty}; allow more --words or --chars")


def _pages(summarizer: Summarizer, outlines: _Outlines, options: shared.Options, inputs: Inputs) -> Iterator[str]:
    """One document is shown whole. Of several, each section is a report of its own."""
    from ..report import outline_page, stream

    top, language = options["keyphrases"], options["page_language"]
    if inputs.is_one_document:
        return (outline_page(summarizer(item.text), own, keyphrases=top, language=language) for item, own in outlines)
    named = ((entry.summary, _heading(item, entry, inputs)) for item, entries in outlines for entry in entries)
    return stream(named, language=language)


def _write(format: str, outlines: _Outlines, top: int, inputs: Inputs, output: Output) -> None:
    if format == "text":
        for number, (item, entries) in enumerate(outlines):
            blocks = [] if inputs.is_one_document else [f"==> {one_line(item.name)} <=="]
            for entry, parents in zip(entries, _unlisted_parents(item, entries), strict=True):
                blocks += [one_line(_title_line(item, parent)) for parent in parents]
                blocks.append("\n".join(map(one_line, _lines(item, entry, top))))
            output.write_text("\n" * bool(number) + "\n".join(block + "\n" for block in blocks))
        return
    sections = ((item, entry) for item, entries in outlines for entry in entries)
    if format == "json":
        from .writers.as_json import write_value

        write_value([{"file": item.name, **_details(entry, top)} for item, entry in sections], output)
    else:
        write_records(format, _COLUMNS, (_record(item, entry, top) for item, entry in sections), output)


def _unlisted_parents(item: Item, entries: list[OutlineEntry]) -> list[list[Section]]:
    """For each entry, the sections that it is the first under and that have no text, and so no entry, of their own.

    Without their headings, it would seem to belong to the chapter before. One over all the entries tells nothing.
    """
    parents: list[list[Section]] = [[] for _ in entries]
    listed = [entry.section for entry in entries]
    starts = [section.start for section in listed]
    for section in item.document.sections if any(section.level > 1 for section in listed) else ():
        first, end = bisect_left(starts, section.start), bisect_left(starts, section.end)
        if section.title and 0 < end - first < len(listed) and listed[first].level > section.level:
            parents[first].append(section)
    return parents


def _opening(item: Item, section: Section) -> dict[str, Any]:
    """The page and the time at which a section starts."""
    if (layout := item.document.layout) is None:
        return {"page": None, "time": None}
    start = layout.place_at(section.start)
    return {"page": start.page, "time": start.time}


def _phrases(entry: OutlineEntry, top: int) -> list[str]:
    return [phrase.text for phrase in entry.summary.keyphrases[:top]] if top else []


def _title_line(item: Item, section: Section) -> str:
    where = label(_opening(item, section))
    return f"{'#' * section.level} {section.title}" + (f" [{where}]" if where else "")


def _lines(item: Item, entry: OutlineEntry, top: int) -> Iterator[str]:
    if title := entry.section.title:
        yield _title_line(item, entry.section)
    yield from (cited(sentence, under=title) for sentence in entry.summary.sentences)
    if phrases := _phrases(entry, top):
        yield f"({'; '.join(phrases)})"


def _heading(item: Item, entry: OutlineEntry, inputs: Inputs) -> str:
    return ": ".join(filter(None, [inputs.sources.shortened(item.name), entry.section.title]))


def _details(entry: OutlineEntry, top: int) -> dict[str, Any]:
    details = entry.to_dict()
    del details["summary"]["keyphrases"][top:]
    return details


def _record(item: Item, entry: OutlineEntry, top: int) -> tuple[Any, ...]:
    (title, level, start, end), summary = entry
    places = list(map(place, summary.sentences))
    opening = _opening(item, entry.section).values()
    return item.name, title, level, *opening, start, end, summary.text, summary.offsets, places, _phrases(entry, top)
