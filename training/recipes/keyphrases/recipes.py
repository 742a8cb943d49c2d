"""What each keyphrase model learns from, and how."""

from collections.abc import Callable
from dataclasses import replace

from training.data import Data
from training.recipes.keyphrases.data import (
    PARALLEL,
    Article,
    as_uyghur,
    example,
    headlined,
    labelled,
    long_texts,
    rejoined,
)
from training.recipes.keyphrases.model import Recipe, fit

from xulase import _core

ENGLISH_SETS = ("en_abstracts", "en_news", "en_papers")
NEVER = 10**9
# The sets' own styles run from one single word in ten to nine in ten. Neither end may pass for a law of language.
UYGHUR_STYLE = (0.45, 0.47, 0.08)
# Without parts of speech a longer phrase is the riskier guess, so the general model leans to single words.
GENERAL_STYLES = dict.fromkeys((*ENGLISH_SETS, PARALLEL), (0.78, 0.19, 0.03)) | {"ug_tags": (0.63, 0.3, 0.07)}

# Where a model meets text unlike any that it was fitted to, these keep it sane.
RISING = "count phrase_count relative_count top_share keyness spread frequency head_frequency top_frequency title"
RISING += " whole opening closing free bare quick_score"
FALLING = "position relative_position term_position verb head_verb seams after_number case"

RECIPES = {
    "english": Recipe(
        {"en_abstracts": 1, "en_news": 1, "en_papers": 1.5},
        shortlist=64,
        trees=96,
        # Otherwise a chance phrase outranks the country that a story is about.
        styles={"en_news": (0.36, 0.34, 0.3), "en_abstracts": (0.16, 0.2, 0.64)},
        unused=["has_title"],
        rising=["title", "count", "phrase_count", "relative_count", "top_share", "keyness", "spread", "quick_score"],
        falling=["position", "relative_position"],
        parameters={"learning_rate": 0.12},
    ),
    "uyghurpost": Recipe(
        {"ug_tags": 1},
        shortlist=32,
        trees=96,
        crowding=0.6,
        completing_count=NEVER,
        parameters={"extra_trees": True, "learning_rate": 0.08},
    ),
    "uyghur": Recipe(
        {"ug_tags": 0.6, "ug_news_headlines": 0.4, "ug_mixed_headlines": 0.4}
        | {"en_papers": 1, "en_news": 0.3, "en_abstracts": 0.2},
        shortlist=32,
        trees=64,
        styles=dict.fromkeys(("ug_tags", *ENGLISH_SETS), UYGHUR_STYLE),
        awkward=0.3,
        unused=["has_title"],
        rising=RISING.split(),
        falling=[*FALLING.split(), "head_modifier"],
    ),
    "general": Recipe(
        {"ug_tags": 1, "ug_news_headlines": 0.25, "ug_mixed_headlines": 0.25, "ug_long": 0.5, PARALLEL: 2}
        | {"en_papers": 1, "en_news": 1, "en_abstracts": 0.8},
        shortlist=48,
        trees=60,
        styles=GENERAL_STYLES,
        completing_count=3,
        # Few English keyphrases have an "of", but a Romance language has no other way to join two nouns.
        linked=2,
        unused=["has_title", "possessive", "bare"],
        rising=[*RISING.split(), "rarity", "head_rarity", "top_rarity", "name", "acronym", "previous_modifier"],
        falling=[*FALLING.split(), "lead_verb", "previous_verb"],
    ),
}


class Material:
    """Every article, and its features as each model sees them."""

    def __init__(self, data: Data, folds: int) -> None:
        self.articles = [*labelled(data, folds), *headlined(data, folds), *long_texts(data, folds)]
        native = [example(it) for it in self.articles if it.set not in (PARALLEL, "ug_long")]
        english = [it for it in native if it.article.set in ENGLISH_SETS]
        tags = [it for it in native if it.article.set == "ug_tags"]
        joined = [example(rejoined(it.article)) for it in tags]
        either = [replace(it, labels=it.labels | more.labels) for it, more in zip(tags, joined, strict=True)]
        headlines = [it for it in native if it.article.set.endswith("headlines")]
        self.examples = {
            "english": english,
            "uyghurpost": [*tags, *tags, *either],
            "uyghur": [*joined, *headlines, *map(as_uyghur, english)],
            "general": [example(it, general=True) for it in self.articles],
        }

    def fit(self, model: str, keep: Callable[[Article], bool] = lambda _: True) -> _core.Ranker:
        return fit([it for it in self.examples[model] if keep(it.article)], RECIPES[model])
