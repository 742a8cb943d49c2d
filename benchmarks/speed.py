"""Times every function on one core, in each script and size, as a multiple of a baseline's speed in the same run.

The baseline is the fastest way we know to rank sentences without xulase: a TF-IDF centroid in plain Python, with
no stemming, no stop words and no language detection. Then a first call is timed in fresh processes.
"""

import math
import re
import statistics
import time
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path

from common import data_folder, fresh_process, rows, sized, texts

import xulase
from xulase import uyghur

Job = Callable[[str], object]
SENTENCE_GAP = re.compile(r"(?<=[.!?؟])\s+|(?<=。)|\n")
WORD = re.compile(r"\w{2,}")


def baseline(text: str) -> list[str]:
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
    "`words=60`": partial(summary_text, words=60),
    "`.sentences`": lambda text: xulase.summarize(text, 3).sentences,
    "`.to_dict()`": lambda text: xulase.summarize(text, 3).to_dict(),
    "keyphrases": lambda text: [phrase.text for phrase in xulase.keyphrases(text)],
    "together": lambda text: xulase.summarize_together([text[: len(text) // 2], text[len(text) // 2 :]], 3).text,
    "split": xulase.split_sentences,
}


def workloads(data: Path) -> dict[str, list[str]]:
    news, english = texts(data / "corpus/ug_news.jsonl.gz"), texts(data / "summaries/en_news.jsonl.gz")
    parallel = rows(data / "language/parallel_news.jsonl.gz")
    others = {"French": "fr", "Turkish": "tr", "Russian": "ru", "Arabic": "ar", "Chinese": "zh"}
    found = {
        "Uyghur, 0.5 KB": [sized(text, 500) for text in news[-1000:] if len(text) > 300],
        "Uyghur articles": news[-400:],
        "Uyghur, Latin": [uyghur.convert(text, to="latin") for text in news[-400:]],
        "Uyghur, Cyrillic": [uyghur.convert(text, to="cyrillic") for text in news[-400:]],
        "Uyghur books": texts(data / "corpus/ug_books.jsonl.gz")[:4],
        "English articles": english[-200:],
        "English, 1 MB": [sized("\n".join(english[::-1]), 1_000_000)],
        **{
            name: [" ".join(r["sentences"]) for r in parallel if r["language"] == code] for name, code in others.items()
        },
    }
    return {name: workload for name, workload in found.items() if workload}


def seconds(job: Job, workload: list[str]) -> float:
    start = time.perf_counter()
    for text in workload:
        job(text)
    return time.perf_counter() - start


def main() -> None:
    loads = workloads(data_folder(__doc__))
    print("| text | auto, MB/s | auto, new words |", " | ".join(JOBS), "|\n" + "|---" * (len(JOBS) + 3) + "|")
    for name, workload in loads.items():
        cold = seconds(JOBS["auto"], workload)
        passes = [[seconds(job, workload) for job in (baseline, *JOBS.values())] for _ in range(7)]
        base, *best = map(min, zip(*passes, strict=True))
        speed = sum(len(text.encode()) for text in workload) / best[0] / 1e6
        print(f"| {name} | {speed:.0f} |", " | ".join(f"{base / spent:.1f}" for spent in (cold, *best)), "|")
    for name, (text, *_) in loads.items():
        if len(text) < 20_000:
            runs = [fresh_process(f"text = {text!a}", "import xulase; xulase.summarize(text).text") for _ in range(9)]
            print(f"import and first summary, {name}: {1000 * statistics.median(run[0] for run in runs):.0f} ms")


if __name__ == "__main__":
    main()
