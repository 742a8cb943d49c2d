"""Options that several commands share. Their defaults and valid ranges are the library's."""

from collections.abc import Callable, Sequence
from typing import Any

import click

from .._engine.config import Config
from .._engine.corpus import Corpus
from .._engine.model import Model
from ..errors import OptionError, XulaseError
from ..readers import FORMATS as DOCUMENT_FORMATS
from ..readers import SUFFIXES, read, suffix_of
from ..summarizer import Summarizer
from .console import from_argument
from .inputs import TABLE_FORMATS

Decorator = Callable[[Callable[..., None]], Callable[..., None]]
Options = dict[str, Any]

WORD_FILES = ("stop_words", "extra_stop_words", "abbreviations")
PHRASE_FILES = ("stop_phrases", "terms")


def combined(*decorators: Decorator) -> Decorator:
    def decorate(function: Callable[..., None]) -> Callable[..., None]:
        for decorator in reversed(decorators):
            function = decorator(function)
        return function

    return decorate


def text_option(*names: str, metavar: str = "TEXT", help: str) -> Decorator:
    return click.option(*names, metavar=metavar, type=from_argument, help=help)


def method_option(methods: Sequence[str]) -> Decorator:
    choice = click.Choice(methods, case_sensitive=False)
    return click.option("-m", "--method", type=choice, default=Config.method, show_default=True, help="How to rank.")


def output_options(formats: Sequence[str]) -> Decorator:
    return combined(
        click.option(
            "-f",
            "--format",
            type=click.Choice(formats, case_sensitive=False),
            help="By default, that of the output file's name, else text for documents and a table's own for tables.",
        ),
        click.option("-o", "--output", type=OUTPUT_FILE, help="Write here, not to standard output."),
    )


OUTPUT_FILE = click.Path(dir_okay=False, readable=False, writable=True, allow_dash=True)

input_options = combined(
    click.argument("inputs", nargs=-1, metavar="[FILE|FOLDER|-]..."),
    text_option("-c", "--column", metavar="NAME", help="The text column of a table, unless it is obvious."),
    click.option(
        "--input-format",
        type=click.Choice([*DOCUMENT_FORMATS, *TABLE_FORMATS], case_sensitive=False),
        help="What the input is, where its name does not say.",
    ),
    click.option("--encoding", metavar="NAME", help="The input's encoding, such as gb18030. By default, detected."),
    click.option("-q", "--quiet", is_flag=True, help="No progress bar and no notes; errors are still shown."),
)

title_options = combined(
    text_option("--title", help="Favour what shares its words. By default, the file's own title."),
    text_option("--title-column", metavar="NAME", help="The column of a table that holds each text's title."),
)

budget_options = combined(
    click.option("-n", "--sentences", type=int, metavar="N", help="This many sentences."),
    click.option("--words", type=int, metavar="N", help="At most this many words."),
    click.option("--chars", type=int, metavar="N", help="At most this many characters."),
    click.option("--ratio", type=float, metavar="SHARE", help="This share of the sentences, such as 0.1."),
)
shorten_option = click.option("--shorten", is_flag=True, help="Cut sentences to fit, and drop datelines and bylines.")

language_option = click.option(
    "-l", "--language", metavar="NAME", default=Config.language, show_default=True, help="A code such as ug, or a name."
)
model_option = click.option("--model", metavar="FILE", help="Rank with this model, made by `xulase train`.")
threads_option = click.option(
    "-j", "--threads", type=click.IntRange(min=1), metavar="N", help="By default, one for each core."
)

analysis_options = combined(
    language_option,
    click.option("--stop-words", metavar="FILE", help="Use this file's words in place of the built-in stop words."),
    click.option("--extra-stop-words", metavar="FILE", help="Add this file's words to the stop words."),
    click.option("--stop-phrases", metavar="FILE", help="Ignore these phrases, one a line, but not their words alone."),
    click.option("--terms", metavar="FILE", help="Keep these terms whole and list them as keyphrases; one a line."),
    click.option("--abbreviations", metavar="FILE", help="A full stop after this file's words never ends a sentence."),
    click.option("--corpus", metavar="FILE", help="Weigh words by this collection, made by `xulase index`."),
    model_option,
    threads_option,
)


def budget(options: Options) -> Options:
    return {name: options[name] for name in ("sentences", "words", "chars", "ratio", "shorten") if name in options}


def corpus(options: Options) -> Options:
    return {} if options["corpus"] is None else {"corpus": Corpus.load(options["corpus"])}


def model(options: Options) -> Model | None:
    return None if options.get("model") is None else Model.load(options["model"])


def side_files(options: Options) -> list[str | None]:
    """The files that options name, which an output must not replace."""
    return [options.get(name) for name in (*WORD_FILES, *PHRASE_FILES, "corpus", "model")]


def summarizer(options: Options) -> Summarizer:
    settings = {name: _words(options[name]) for name in WORD_FILES if options[name]}
    stop_phrases, settings["terms"] = (_phrases(options[name]) if options[name] else [] for name in PHRASE_FILES)
    settings["extra_stop_words"] = [*settings.get("extra_stop_words", ()), *stop_phrases]
    return Summarizer(method=options["method"], language=options["language"], model=model(options), **settings)


def _words(path: str) -> Any:
    """Words apart by white space or commas. A `#` starts a comment."""
    lines = (line.partition("#")[0] for line in _lines(path))
    return [word for line in lines for word in line.replace(",", " ").replace("،", " ").split()]


def _phrases(path: str) -> list[str]:
    """One a line. Only a whole line can be a comment, since a term may hold a `#`."""
    return [line for line in _lines(path) if line.strip() and not line.lstrip().startswith("#")]


def _lines(path: str) -> list[str]:
    # Read as Markdown, a comment would become a heading and so a line of words. A spreadsheet saves a list as CSV.
    suffix = suffix_of(path)
    is_plain = suffix in (".csv", ".tsv") or SUFFIXES.get(suffix) == "markdown"
    try:
        return read(path, "text" if is_plain else None).text.splitlines()
    except XulaseError as error:
        raise OptionError(f"cannot read the list of words: {error}") from error
