"""The figures of docs/teasers.md and docs/digest.md."""

import random
import time
import warnings
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from statistics import fmean

from common import data_folder, rows, texts

import xulase
from xulase.evaluate import rouge

TEASER_CHARS = 160
DRAWS = 20


def teasers(data: Path) -> None:
    print("| set | shortened | the best sentence, cut off | whole sentences that fit |")
    systems = (
        lambda text: xulase.summarize(text, chars=TEASER_CHARS, shorten=True).text,
        lambda text: xulase.summarize(text, 1).text[:TEASER_CHARS],
        lambda text: xulase.summarize(text, chars=TEASER_CHARS).text,
    )
    for name in ("ug_news", "en_news", "fr_news"):
        own = rows(data / f"summaries/{name}.jsonl.gz")
        scores = ([rouge(system(row["text"]), row["summaries"], row["language"]) for row in own] for system in systems)
        means = (fmean(50 * (it.rouge1.f1 + it.rouge2.f1) for it in each) for each in scores)
        print(f"| {name} |", " | ".join(f"{mean:.1f}" for mean in means), "|")


def pairs(sizes: Iterable[int]) -> int:
    return sum(size * (size - 1) // 2 for size in sizes)


def pairwise_f1(clusters: list[list[str]], chance: random.Random) -> float:
    mixed = [(number, text) for number, own in enumerate(clusters) for text in chance.sample(own, chance.randint(2, 8))]
    chance.shuffle(mixed)
    stories = [[mixed[at][0] for at in story.sources] for story in xulase.digest(text for _, text in mixed)]
    right = pairs(count for story in stories for count in Counter(story).values())
    return 200 * right / (pairs(map(len, stories)) + pairs(Counter(number for number, _ in mixed).values()))


def digest(data: Path) -> None:
    clusters = [row["texts"] for row in rows(data / "summaries/en_multi.jsonl.gz")]
    scores = [pairwise_f1(clusters, random.Random(100 + draw)) for draw in range(DRAWS)]
    print(f"pairwise F1: {fmean(scores):.1f} ({min(scores):.0f} to {max(scores):.0f})")

    # Each report is two thirds of a real one's words, so that none is a reprint.
    chance, news = random.Random(0), [text.split() for text in texts(data / "corpus/ug_news.jsonl.gz")]
    for count in (10_000, 100_000):
        reports = [" ".join(word for word in chance.choice(news)[:200] if chance.random() < 0.67) for _ in range(count)]
        start = time.process_time()
        stories = xulase.digest(reports)
        print(f"{count:,} reports, {len(stories):,} stories: {time.process_time() - start:.1f} s")


if __name__ == "__main__":
    warnings.simplefilter("ignore", xulase.errors.XulaseWarning)  # that no whole sentence fits
    folder = data_folder(__doc__)
    teasers(folder)
    digest(folder)
