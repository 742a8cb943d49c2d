"""The sets that the sentence ranker learns from, and how each is measured."""

import random
from dataclasses import dataclass

from training.data import Data, Row

import xulase


@dataclass(frozen=True)
class Task:
    """Summaries are measured by F1 at a number of `sentences`, or else by recall at a number of `words`."""

    genre: str
    sentences: int = 0
    words: int = 0
    weight: float = 1.0
    """The set's part in the fit, whatever its size. Small sets get less, or the trees would memorise them."""
    picked: bool = False
    """Whether references are whole sentences of the text. They copy every word, so they teach no word weights."""


TASKS = {
    "ug_articles": Task("essays", sentences=1),
    "ug_news": Task("news", sentences=1, weight=2.0),
    "ar_picked": Task("encyclopedia", words=80, weight=0.5, picked=True),
    "en_acl": Task("papers", sentences=4),
    "en_news": Task("news", sentences=2, weight=1.3),
    "en_pubmed": Task("papers", sentences=7),
    "tr_picked": Task("news", words=50, weight=0.5, picked=True),
    "de_wikipedia": Task("encyclopedia", words=130),
    "en_meetings": Task("meetings", words=110),
    "en_reports": Task("reports", words=400, weight=0.8),
    "en_stories": Task("stories", words=300, weight=0.7),
    "en_tldr": Task("papers", sentences=1),
    "fr_news": Task("news", sentences=1),
    "kk_arabic_news": Task("news", sentences=1, weight=0.6),
    "mixed_bbc": Task("news", sentences=1, weight=0.7),
    "ru_news": Task("news", sentences=2),
    "ru_papers": Task("papers", sentences=3),
    "tr_ranked": Task("essays", words=100, weight=0.6, picked=True),
    "zh_meetings": Task("meetings", words=150),
}
# More Uyghur texts, whose titles stand in for summaries. They are fitted to, and never scored.
TITLED = {"corpus/ug_news": Task("news"), "corpus/ug_mixed": Task("essays", weight=0.6)}
# A title says little about a longer text.
LONGEST_TITLED = 9000
# Two texts that start with this many of the same characters are one report.
OPENING_CHARS = 60
# The share of texts whose paragraphs are laid out anew.
RELAID = 0.2


def load(data: Data) -> dict[str, list[Row]]:
    sets = {name: data.rows(f"summaries/{name}") for name in TASKS}
    scored = [row for rows in sets.values() for row in rows if row["language"] == "ug"]
    known = {row["summaries"][0] for row in scored} | {row["text"][:OPENING_CHARS] for row in scored}
    for name in TITLED:
        titled = (_title_as_summary(row) for row in data.rows(name) if row.get("title"))
        fresh = (row for row in titled if not {row["summaries"][0], row["text"][:OPENING_CHARS]} & known)
        sets[name] = [row for row in fresh if 0 < len(row["text"]) < LONGEST_TITLED]
    return sets


def _title_as_summary(row: Row) -> Row:
    """A reader keeps the title out of the running text, and so must we."""
    text = row["text"].replace(row["title"], "", 1) if row["text"].startswith(row["title"]) else row["text"]
    return {"text": text.lstrip(" .\n"), "summaries": [row["title"]]}


def as_users_have_it(text: str) -> str:
    """Some sets have lost all their paragraphs and others none. The fit must not tell genres apart by that."""
    chance = random.Random(text[:200])
    if chance.random() >= RELAID:
        return text
    if "\n" in text:
        return " ".join(text.split())
    sentences = (sentence.text for sentence in xulase.split_sentences(text))
    return "".join(sentence + chance.choice([" ", " ", "\n\n"]) for sentence in sentences)
