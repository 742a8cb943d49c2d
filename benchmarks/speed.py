"""Times each function's first pass over unseen text, on one core, as a multiple of a peer's speed in the same run.

The peer is the fastest way we know to rank sentences without xulase: a TF-IDF centroid in plain Python, with no
stemming, no stop words and no language detection. Then a first call is timed in fresh processes.
"""

import math
import re
import statistics
import warnings
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path

from common import data_folder, first_pass, fresh_process, sized, texts

import xulase
from xulase import uyghur

Job = Callable[[str], object]
SENTENCE_GAP = re.compile(r"(?<=[.!?؟])\s+|(?<=。)|\n")
WORD = re.compile(r"\w{2,}")


def peer(text: str) -> list[str]:
    sentences = SENTENCE_GAP.split(text)
    bags = [set(WORD.findall(sentence.lower())) for sentence in sentences]
    counts = Counter(word for bag in bags for word in bag)
    weights = {word: count * math.log(1 + len(bags) / count) for word, count in counts.items()}
    scores = [sum(map(weights.__getitem__, bag)) / math.sqrt(len(bag) + 1) for bag in bags]
    return [sentences[index] for index in sorted(range(len(bags)), key=scores.__getitem__)[-3:]]


def summary_text(text: str, **options: object) -> str:
    return xulase.summarize(text, **options).text


JOBS: dict[str, Job] = {
    **{m: partial(summary_text, sentences=3, method=m) for m in ("auto", "semantic", "subtheme", "lexrank")},
    "keyphrases": lambda text: [phrase.text for phrase in xulase.keyphrases(text)],
    "`to_dict`": lambda text: xulase.summarize(text, 3).to_dict(),
    "words": partial(summary_text, words=60),
    "query": lambda text: summary_text(text, sentences=3, query=text[-60:]),
    "shorten": partial(summary_text, chars=160, shorten=True),
    "together": lambda text: xulase.summarize_together([text[: len(text) // 2], text[len(text) // 2 :]], 3).text,
    "outline": lambda text: [entry.summary.text for entry in xulase.outline(text)],
}
PASSES = 5


def workloads(data: Path) -> dict[str, list[str]]:
    """The first text of each is read before the clock starts."""
    news, english = texts(data / "corpus/ug_news.jsonl.gz"), texts(data / "summaries/en_news.jsonl.gz")
    others = {
        "French": "fr_news",
        "Russian": "ru_news",
        "Turkish": "tr_picked",
        "Arabic": "ar_picked",
        "Chinese": "zh_meetings",
    }
    return {
        "Uyghur, 0.5 KB": [sized(text, 500) for text in news if len(text) > 300],
        "Uyghur, 100 articles": news[-101:],
        "Uyghur, 3,000 articles": news[-3001:],
        "Uyghur, Latin": [uyghur.convert(text, to="latin") for text in news[-1001:]],
        "Uyghur, Cyrillic": [uyghur.convert(text, to="cyrillic") for text in news[-1001:]],
        "Uyghur books": [news[0], *texts(data / "corpus/ug_books.jsonl.gz")],
        "English articles": english,
        "English, 1 MB": [english[0], sized("\n".join(english[::-1]), 1_000_000)],
        **{name: texts(data / f"summaries/{file}.jsonl.gz")[-500:] for name, file in others.items()},
    }


def main() -> None:
    loads = workloads(data_folder(__doc__))
    warnings.simplefilter("ignore", xulase.XulaseWarning)  # a few texts have no sentence of under 60 words
    print("| text | auto, MB/s |", " | ".join(JOBS), "|\n" + "|---" * (len(JOBS) + 2) + "|")
    for name, (opening, *workload) in loads.items():
        passes = [[first_pass(job, opening, workload) for job in (peer, *JOBS.values())] for _ in range(PASSES)]
        base, *best = map(min, zip(*passes, strict=True))
        speed = sum(len(text.encode()) for text in workload) / best[0] / 1e6
        print(f"| {name} | {speed:.0f} |", " | ".join(f"{base / spent:.1f}" for spent in best), "|", flush=True)
    for name, (text, *_) in loads.items():
        runs = [
            fresh_process(f"text = {text[:5000]!a}", "import xulase; xulase.summarize(text).text") for _ in range(9)
        ]
        print(f"import and first summary, {name}: {1000 * statistics.median(run[0] for run in runs):.0f} ms")


if __name__ == "__main__":
    main()
