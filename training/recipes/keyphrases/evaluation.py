"""Scores the keyphrase models on texts, sets, sites and languages that they were not fitted to."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from functools import cache
from statistics import fmean

from training.data.words import tokens
from training.recipes.keyphrases.data import PARALLEL, Article
from training.recipes.keyphrases.recipes import Material

import xulase
from xulase import _core

ENGINE = xulase.Summarizer().engine
Extractor = Callable[[Article], list[str]]


def tried(ranker: Callable[[Article], _core.Ranker], general: bool = False) -> Extractor:
    """Runs the core with `ranker(article)` in place of the built-in model."""

    def extract(article: Article) -> list[str]:
        phrases = _core.phrase_trial(ENGINE, article.source, general, ranker(article), article.top)
        return [phrase.text for phrase in phrases]

    return extract


def semantic(article: Article) -> list[str]:
    return [phrase.text for phrase in xulase.keyphrases(article.source, article.top, method="semantic")]


def commonest_words(article: Article) -> list[str]:
    text = article.source.text
    words = (text[it.start : it.end].lower() for it in tokens(text, article.language) if not it.is_stop_word)
    return [word for word, _ in Counter(words).most_common(article.top)]


def show(label: str, extract: Extractor, articles: Iterable[Article]) -> None:
    scores = defaultdict(list)
    for article in articles:
        scores[article.language if article.set == PARALLEL else article.set].append(article.f1(extract(article)))
    print(f"{label}:", ", ".join(f"{name} {fmean(values):.1f}" for name, values in scores.items()), flush=True)


def report(material: Material) -> None:
    parallel = [it for it in material.articles if it.set == PARALLEL]
    written = [it for it in material.articles if it.site]
    tags = [it for it in written if it.set == "ug_tags"]
    without = cache(lambda model, field, value: material.fit(model, lambda it: getattr(it, field) != value))

    def left_out(field: str) -> Extractor:
        return tried(lambda it: without(it.model, field, getattr(it, field)))

    show("commonest words", commonest_words, written)
    show("semantic", semantic, written)
    show("cross-validated", left_out("fold"), written)
    show("set left out", left_out("set"), written)
    show("site left out", left_out("site"), tags)
    show("language left out", tried(lambda it: without("general", "language", it.language), general=True), written)
    titled = [it for it in written if it.set in ("ug_tags", "en_abstracts", "ru_news", "zh_abstracts")]
    show("cross-validated, first line cut off", left_out("fold"), (it.beheaded() for it in titled))
    show("cross-validated, first line given as the title", left_out("fold"), (it.beheaded(True) for it in titled))
    show("headlines, commonest words", commonest_words, parallel)
    show("headlines, semantic", semantic, parallel)
    show("headlines, set left out", tried(lambda _: without("general", "set", PARALLEL), general=True), parallel)
