"""Summaries and corpora over a Ray Data dataset. Ray spreads the blocks, and runs a lost worker's block again."""

import pickle
from dataclasses import replace
from functools import lru_cache
from typing import Any

from ._engine import options
from ._engine.budget import budget
from ._engine.corpus import Corpus
from ._engine.model import Model
from ._engine.request import Request
from .errors import InputTypeError, MissingExtraError, OptionError
from .summarizer import Summarizer

try:
    import pyarrow as pa
    import ray
    from ray.data import Dataset
except ImportError as error:
    raise MissingExtraError('xulase.ray needs Ray; install it with: pip install "ray[data]"') from error


def summarize(
    dataset: Dataset,
    column: str = "text",
    *,
    sentences: int | None = None,
    words: int | None = None,
    chars: int | None = None,
    ratio: float | None = None,
    shorten: bool = False,
    query: str | None = None,
    query_column: str | None = None,
    title_column: str | None = None,
    corpus: Corpus | None = None,
    model: Model | None = None,
    summarizer: Summarizer | None = None,
    output: str = "summary",
    **map_options: Any,
) -> Dataset:
    """Adds the text of each row's summary as the column `output`. A null text has a null summary.

    `query_column` and `title_column` give each row its own query and title.
    `summarizer` sets the method, the language and any threshold. Other options go to `Dataset.map_batches`.
    """
    summarizer = Summarizer() if summarizer is None else summarizer
    if not isinstance(summarizer, Summarizer):
        raise InputTypeError(f"summarizer must be a Summarizer, not {type(summarizer).__name__}")
    if model is not None:
        summarizer = replace(summarizer, model=model)
    if query is not None and query_column is not None:
        raise OptionError("give query or query_column, not both")
    # Making the job checks the options and finishes the corpus's statistics: once, here, and not on each worker.
    request = Request(summarizer, budget(sentences, words, chars, ratio, shorten=shorten), query, corpus)
    _ = request.job
    stored_corpus = None if corpus is None else ray.put(corpus)
    size: dict[str, Any] = {"sentences": sentences, "words": words, "chars": chars, "ratio": ratio}

    def add_summaries(table: pa.Table) -> pa.Table:
        if output in table.column_names:
            raise OptionError(f"the dataset already has a column {output!r}; choose another with output=")
        texts, shared = _texts(table, column), _fetched(stored_corpus)
        made = summarizer.summarize_many(
            ("" if text is None else text for text in texts),
            title=None if title_column is None else _texts(table, title_column),
            query=query if query_column is None else _texts(table, query_column),
            shorten=shorten,
            corpus=shared,
            threads=1,
            **size,
        )
        summaries = [None if text is None else summary.text for text, summary in zip(texts, made, strict=True)]
        return table.append_column(output, pa.array(summaries, pa.string()))

    map_options.setdefault("batch_size", None)
    return dataset.map_batches(add_summaries, batch_format="pyarrow", **map_options)


def build_corpus(dataset: Dataset, column: str = "text", *, parts: int = 64, **build_options: Any) -> Corpus:
    """Counts on the workers, so that the driver gets only the counts. Null texts are left out.

    The terms are dealt into `parts`, and one worker at a time holds all the occurrences of a part: give a larger
    collection more. The other options are those of `Corpus.build`.
    """
    parts = options.count("parts", parts, 1, 1_000_000)
    build_options.setdefault("threads", 1)
    empty = Corpus.build([], **build_options)

    def cut_into_pieces(table: pa.Table) -> pa.Table:
        shard = Corpus.build((text for text in _texts(table, column) if text is not None), **build_options)
        numbers, pieces = zip(*shard.core.pieces(parts), strict=True)
        return pa.table({"part": numbers, "piece": pa.array(pieces, pa.large_binary())})

    def count_part(table: pa.Table) -> pa.Table:
        part = Corpus(empty.core.count_part(table["piece"].to_pylist()))
        return pa.table({"counts": pa.array([pickle.dumps(part)], pa.large_binary())})

    pieces = dataset.map_batches(cut_into_pieces, batch_size=None, batch_format="pyarrow")
    counted = pieces.groupby("part").map_groups(count_part, batch_format="pyarrow")
    return empty.merge(*(pickle.loads(row["counts"]) for row in counted.iter_rows()))


def _texts(table: pa.Table, column: str) -> list[str | None]:
    options.choice("column", column, table.column_names)
    texts: list[str | None] = table.column(column).to_pylist()
    return texts


@lru_cache(1)
def _fetched(corpus: "ray.ObjectRef[Corpus] | None") -> Corpus | None:
    """A worker unpacks the corpus once, not for each block."""
    return None if corpus is None else ray.get(corpus)
