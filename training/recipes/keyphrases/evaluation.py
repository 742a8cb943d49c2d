"""Scores the keyphrase models on documents, sets and languages that they were not fitted to."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cache
from statistics import fmean

from training.data import Data
from training.recipes.keyphrases.data import ENGINE, PARALLEL, Article, f1
from training.recipes.keyphrases.recipes import ENGLISH_SETS, Material

import xulase
from xulase import _core

FOLDS = 5
SETS = ("ug_tags", *ENGLISH_SETS)

Extractor = Callable[[Article], list[str]]


@cache
def _model_of(source: xulase.Document) -> str:
    return _core.phrase_rows(ENGINE, (source,), False)[0]


def tried(
    table: Callable[[str, Article], _core.Ranker], general: bool = False, corpus: xulase.Corpus | None = None
) -> Extractor:
    """Runs the core with `table(model, article)` in place of the built-in model."""
    engine = ENGINE if corpus is None else ENGINE.with_corpus(corpus.core)

    def extract(article: Article) -> list[str]:
        model = "general" if general else _model_of(article.source)
        spans = _core.phrase_trial(engine, (article.source,), general, table(model, article), article.top)
        return [article.source.text[start:end] for _, start, end in spans]

    return extract


def semantic(corpus: xulase.Corpus | None = None) -> Extractor:
    return lambda it: [phrase.text for phrase in xulase.keyphrases(it.source, it.top, method="semantic", corpus=corpus)]


def show(label: str, extract: Extractor, articles: Iterable[Article]) -> None:
    scores = defaultdict(list)
    for article in articles:
        scores[article.language if article.set == PARALLEL else article.set].append(f1(article, extract(article)))
    print(f"{label}:", ", ".join(f"{name} {fmean(values):.1f}" for name, values in scores.items()), flush=True)


def report(material: Material, data: Data) -> None:
    labelled = [it for it in material.articles if it.set in SETS]
    parallel = [it for it in material.articles if it.set == PARALLEL]
    without_fold = cache(lambda model, fold: material.fit(model, lambda it: it.fold != fold))
    without_set = cache(lambda model, name: material.fit(model, lambda it: it.set != name))
    without_language = cache(lambda code: material.fit("general", lambda it: it.language != code))

    def crossed(corpus: xulase.Corpus | None = None) -> Extractor:
        return tried(lambda model, it: without_fold(model, it.fold), corpus=corpus)

    show("semantic", semantic(), labelled)
    show("cross-validated", crossed(), labelled)
    # The model for posts learns from nothing else, so without that set they get the other Uyghur model.
    show("set left out", tried(lambda model, it: without_set(model.removesuffix("post"), it.set)), labelled)
    without_site = cache(lambda model, site: material.fit(model, lambda it: it.site != site))
    tags = [it for it in labelled if it.set == "ug_tags"]
    show("site left out", tried(lambda model, it: without_site(model, it.site)), tags)
    show("language left out", tried(lambda _, it: without_language(it.language), general=True), labelled)
    titled = [it for it in labelled if it.set in ("ug_tags", "en_abstracts")]
    show("cross-validated, heading cut off", crossed(), (_beheaded(it, False) for it in titled))
    show("cross-validated, heading given as the title", crossed(), (_beheaded(it, True) for it in titled))
    _report_corpora(crossed, labelled, data)

    # The other translations of a story are left out with it, or they would give its headline away.
    unseen = cache(lambda half, code: material.fit("general", lambda it: it.language != code and not _is_in(it, half)))
    show("headlines, semantic", semantic(), parallel)
    show("headlines, language left out", tried(lambda _, it: unseen(it.fold % 2, it.language), general=True), parallel)


def _beheaded(article: Article, as_title: bool) -> Article:
    heading, _, text = article.source.text.partition("\n")
    return replace(article, source=xulase.Document(text, heading if as_title else None))


def _is_in(article: Article, half: int) -> bool:
    return article.set == PARALLEL and article.fold % 2 == half


def _report_corpora(crossed: Callable[[xulase.Corpus], Extractor], labelled: Sequence[Article], data: Data) -> None:
    others = [row["text"] for name in data.names("corpus/") for row in data.rows(name)]
    for name in SETS:
        articles = [it for it in labelled if it.set == name]
        corpora = {"its own texts": [it.source.text for it in articles]}
        for label, texts in (corpora | {"other sites": others} if name == "ug_tags" else corpora).items():
            corpus = xulase.Corpus.build(texts, threads=1)
            show(f"semantic with a corpus of {label}", semantic(corpus), articles)
            show(f"cross-validated with a corpus of {label}", crossed(corpus), articles)
