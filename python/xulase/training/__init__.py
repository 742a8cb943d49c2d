"""Fits a `Model` to the user's examples. The libraries that fitting needs are imported only when it starts."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from .._engine.config import DEFAULT_KEYPHRASES
from .._engine.model import Model


def train(
    rows: Iterable[Mapping[str, Any]],
    sentences: int | None = None,
    *,
    words: int | None = None,
    top: int = DEFAULT_KEYPHRASES,
    language: str = "auto",
    progress: bool | Callable[[str], object] | None = None,
) -> Model:
    """Adapts the built-in rankers to rows of `text` with `summary` or `summaries`, `keywords`, or both.

    `sentences` or `words`, and `top`, are the sizes that you will ask for; by default a summary has as many sentences
    as a typical reference. `print(model)` gives its score on held-back examples beside the default's. An error's
    `document` is the index of the row that caused it. A long fit shows its progress on a terminal; `progress` turns
    that on or off, or is a function that takes a line about each step.
    """
    from ..evaluate.rows import add_each
    from .progress import reporter
    from .trainer import Trainer

    trainer = Trainer(sentences, words=words, top=top, language=language)
    with reporter(progress) as report:

        def add(row: Mapping[str, Any]) -> None:
            trainer.add(row)
            report(f"read {trainer.rows:,} rows")

        add_each(rows, add)
        return trainer.fit(report)
