"""`xulase index`"""

from typing import Any

import click

from .._engine.config import Config
from .._engine.corpus import Corpus
from ..errors import FormatError, OptionError
from . import options as shared
from .console import one_line
from .inputs import Inputs
from .output import open_output, protect_inputs, protect_old_output

_THRESHOLDS = {
    "min_count": "How often a phrase must occur.",
    "min_confidence": "How strongly its words must predict each other.",
    "min_entropy": "How varied its neighbours must be.",
}


def _threshold_option(name: str) -> shared.Decorator:
    flag = "--" + name.replace("_", "-")
    return click.option(flag, default=getattr(Config, name), show_default=True, help=_THRESHOLDS[name])


@click.command("index")
@click.option("-o", "--output", type=shared.OUTPUT_FILE, help="Save the corpus here, for --corpus.")
@click.option("--top", type=click.IntRange(min=1), metavar="N", help="List the collection's N main terms and phrases.")
@click.option("--min-words", type=click.IntRange(min=1), default=1, metavar="N", help="List only phrases this long.")
@click.option("--merge", multiple=True, metavar="FILE", help="Include a saved corpus. May be repeated.")
@shared.combined(*map(_threshold_option, _THRESHOLDS))
@shared.language_option
@shared.threads_option
@shared.input_options
def command(**options: Any) -> None:
    """Count the terms and phrases of a collection.

    Reads the same files, tables and folders as `xulase summarize`. With --merge, no other input is needed.
    """
    path, saved = options["output"], options["merge"]
    if path == "-" or (path is None and options["top"] is None):
        raise OptionError("give -o FILE to save the corpus, --top N to list its terms, or both")
    with Inputs(options, may_be_empty=bool(saved)) as inputs:
        protect_inputs(path, inputs, saved)
        source_of = click.get_current_context().get_parameter_source
        given = [name for name in _THRESHOLDS if source_of(name) is click.core.ParameterSource.COMMANDLINE]
        if given and not inputs.sources.files:
            raise OptionError(f"--{given[0].replace('_', '-')} applies to new texts; a saved corpus keeps its own")
        parts = [Corpus.load(name) for name in saved]
        if inputs.sources.files:
            settings = {name: options[name] for name in ("language", "threads", *_THRESHOLDS)}
            parts.append(Corpus.build((item.text for item in inputs.usable_items()), **settings))
        corpus = parts[0].merge(*parts[1:]) if len(parts) > 1 else parts[0]
        if not corpus.words:
            raise FormatError("the inputs hold no words to index")
        if path is not None:
            protect_old_output(path, inputs)
            corpus.save(path)
            documents = f"{corpus.documents:,} document{'s' * (corpus.documents > 1)}"
            inputs.console.note(f"saved {path}: {documents}, {corpus.words:,} words")
        if options["top"] is not None:
            phrases = corpus.phrases(options["top"], min_words=options["min_words"])
            if not phrases:
                inputs.console.note("there is nothing to list: a corpus counts only what two or more documents share")
            with open_output(None, inputs, saved) as output:
                for phrase in phrases:
                    output.write_text(f"{one_line(phrase.text)}\t{phrase.occurrences}\t{phrase.documents}\n")
