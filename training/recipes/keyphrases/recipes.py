"""What each built-in keyphrase model learns from, and how much."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache

import numpy as np
from numpy.typing import NDArray
from training.data import Data
from training.recipes.keyphrases.data import PARALLEL, Article, with_headlines, with_keywords
from training.recipes.keyphrases.vague import starting_weights

import xulase
from xulase import _core
from xulase.training.keyphrases import Example, blank, extended, labelled

# The shares of keyphrases that are single words, that are repeated phrases or names, and that are other phrases.
Style = tuple[float, float, float]
# What Uyghur lacks: capitals, a second script, and levels for stop words.
NOT_IN_UYGHUR = "name acronym before_acronym foreign previous_verb previous_modifier next_verb next_modifier"
# These count letters in other languages and suffixes in Uyghur, so nothing carries over between them.
SUFFIX_FEATURES = "bare suffixes lead_suffixes"


@dataclass(frozen=True)
class Recipe:
    weights: Mapping[str, float]
    """How many texts each set counts as."""
    trees: int
    numbers: Mapping[str, float]
    styles: Mapping[str, Style] = field(default_factory=dict)
    """For a set whose authors favour long or short keyphrases, the style to weigh it towards."""
    adjective: float = 1
    """How much a keyphrase counts if it ends in an adjective."""
    linked: float = 1
    """The same for one with a linking word."""
    unused: str = ""


RECIPES = {
    "english": Recipe(
        {"en_abstracts": 400, "en_news": 400, "en_papers": 500, "en_kdd": 250},
        trees=80,
        numbers={"shortlist": 32, "overlap": 1, "completing_count": 2},
        # Otherwise a chance phrase outranks the country that a story is about.
        styles={"en_news": (0.3, 0.37, 0.33)},
    ),
    "uyghur": Recipe(
        {"ug_tags": 500, "ug_news_headlines": 200, "ug_mixed_headlines": 200}
        | {"en_papers": 200, "ru_papers": 100, "en_kdd": 100, "en_news": 60},
        trees=64,
        numbers={"shortlist": 32, "overlap": 1.5, "completing_count": 2},
        adjective=0.3,
        unused=SUFFIX_FEATURES,
    ),
    "general": Recipe(
        {"ru_news": 500, "ru_papers": 40, "ar_articles": 250, "zh_abstracts": 500, PARALLEL: 300}
        | {"ug_tags": 100, "en_papers": 250, "en_news": 100, "en_kdd": 50},
        trees=80,
        numbers={"shortlist": 32, "overlap": 1.5, "completing_count": 2},
        # Few English keyphrases have an "of", but a Romance language has no other way to join two nouns.
        linked=2,
        unused="possessive",
    ),
}


class Material:
    """Every article, and its candidates as each model sees them."""

    def __init__(self, data: Data) -> None:
        self.articles = [*with_keywords(data), *with_headlines(data)]
        self._examples = cache(self._of_set)

    def fit(self, model: str, keep: Callable[[Article], bool] = lambda _: True) -> _core.Ranker:
        recipe, examples, weights = RECIPES[model], [], []
        for name, weight in recipe.weights.items():
            everyone = self._examples(model, name)
            kept = [example for article, example in everyone if keep(article)]
            examples += _styled(kept, recipe.styles.get(name), recipe)
            weights += [weight / len(everyone)] * len(kept)
        return extended(blank(starting_weights(model), **recipe.numbers), examples, np.array(weights), recipe.trees)

    def _of_set(self, model: str, name: str) -> list[tuple[Article, Example]]:
        pairs = ((article, _as_seen_by(model, article)) for article in self.articles if article.set == name)
        return [(article, example.sampled()) for article, example in pairs if example.wanted.any()]


def _as_seen_by(model: str, article: Article) -> Example:
    summarizer = xulase.Summarizer(language=article.language)
    example = labelled(article.source, article.keywords, summarizer, general=model == "general")
    example = _without(example, RECIPES[model].unused)
    if model != article.model or article.set == PARALLEL:
        # Its words would only make the table larger, or are those of a few stories.
        example = replace(example, keys=np.zeros_like(example.keys))
    if model == "uyghur" and article.model != "uyghur":
        example = _without(example.only(example.column("loose") == 0), NOT_IN_UYGHUR)
        for name in ("head_modifier", "lead_modifier"):
            example.column(name)[:] = 3 * (example.column(name) >= 2)
    return example


def _without(example: Example, features: str) -> Example:
    example = replace(example, rows=example.rows.copy())
    for name in features.split():
        example.column(name)[:] = 0
    return example


def _shapes(example: Example) -> NDArray[np.intp]:
    """Each candidate's place in a `Style`."""
    is_firm = (example.column("count") > 0) | (example.column("name") == 1)
    return np.where(example.column("single") > 0, 0, np.where(is_firm, 1, 2))


def _styled(examples: Sequence[Example], style: Style | None, recipe: Recipe) -> list[Example]:
    """Scales how much each shape of keyphrase is wanted."""
    found = sum((np.bincount(_shapes(it), it.wanted, minlength=3) for it in examples), np.ones(3))
    odds = np.clip(style / (found / found.sum()), 0.03, 30) if style else np.ones(3)

    def restyled(example: Example) -> Example:
        scale = odds[_shapes(example)] * np.where(example.column("head_modifier") == 3, recipe.adjective, 1)
        return replace(example, wanted=example.wanted * scale * np.where(example.column("loose") > 0, recipe.linked, 1))

    return list(map(restyled, examples))
