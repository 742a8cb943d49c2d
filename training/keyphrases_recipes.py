"""What each keyphrase model learns from, and how."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from keyphrases_data import PARALLEL, Article, as_uyghur, example, headlined, labelled, rejoined
from keyphrases_model import Recipe, fit

ENGLISH_SETS = ("en_abstracts", "en_news", "en_papers")
# The sets' own styles run from one single word in ten to nine in ten. Neither end may pass for a law of language.
UYGHUR_STYLE = (0.45, 0.47, 0.08)
GENERAL_STYLE = (0.55, 0.35, 0.1)

# Where a model meets text unlike any that it was fitted to, these keep it sane.
RISING = "count phrase_count relative_count top_share keyness spread frequency head_frequency top_frequency title"
RISING += " whole opening closing free bare quick_score"
FALLING = "position relative_position term_position verb head_verb seams after_number case"

RECIPES = {
    "english": Recipe(dict.fromkeys(ENGLISH_SETS, 1), shortlist=48, trees=80),
    "uyghurpost": Recipe(
        {"ug_tags": 1},
        shortlist=32,
        trees=96,
        crowding=0.6,
        completing_count=12,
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
        {"ug_tags": 1, "ug_news_headlines": 0.25, "ug_mixed_headlines": 0.25, PARALLEL: 2}
        | {"en_papers": 1, "en_news": 1, "en_abstracts": 0.3},
        shortlist=48,
        trees=60,
        styles=dict.fromkeys(("ug_tags", *ENGLISH_SETS), GENERAL_STYLE),
        unused=["has_title", "possessive", "bare"],
        rising=[*RISING.split(), "rarity", "head_rarity", "top_rarity", "name", "acronym", "previous_modifier"],
        falling=[*FALLING.split(), "lead_verb", "previous_verb"],
    ),
}


class Material:
    """Every article, and its features as each model sees them."""

    def __init__(self, folder: Path, folds: int) -> None:
        self.articles = [*labelled(folder, folds), *headlined(folder, folds)]
        native = [example(it) for it in self.articles if it.set != PARALLEL]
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

    def fit(self, model: str, keep: Callable[[Article], bool] = lambda _: True) -> bytes:
        return fit([it for it in self.examples[model] if keep(it.article)], RECIPES[model])
