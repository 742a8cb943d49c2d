"""Scores each method against references, with xulase.evaluate, and prints Markdown tables.

DATA holds summaries/NAME.jsonl and keyphrases/NAME.jsonl, gzipped or not, with rows as `xulase.evaluate.compare` takes
them. xulase is told neither the language nor the genre. All methods get the same number of sentences on a set: as many
as it takes, on average, to be as long as its references. The figures mean little for `auto` on data it was fitted to.
"""

import argparse
import gzip
import json
import sys
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from statistics import fmean
from typing import Any

import xulase
from xulase._engine.config import KEYPHRASE_METHODS, METHODS
from xulase.evaluate import Comparison, compare

SAMPLED_ROWS = 200
# The heading of each table, its measure, and the task that gives it.
TABLES = (
    ("ROUGE-1 F1", "rouge1", "summaries"),
    ("ROUGE-2 F1", "rouge2", "summaries"),
    ("ROUGE-L F1", "rouge_l", "summaries"),
    ("Keyphrase F1", "keyphrases", "keyphrases"),
)


def read(path: Path, limit: int | None) -> Iterator[dict[str, Any]]:
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8-sig") as lines:
        yield from map(json.loads, islice(filter(str.strip, lines), limit))


def fitting_sentences(path: Path) -> int:
    """The mean length of a reference, in sentences of the mean length."""
    references, sentences = [], []
    for row in read(path, SAMPLED_ROWS):
        references += map(len, row.get("summaries") or [row["summary"]])
        for text in row.get("texts") or [row["text"]]:
            sentences += (len(sentence.text) for sentence in xulase.split_sentences(text))
    return max(1, round(fmean(references) / fmean(sentences)))


def measure(task: str, path: Path, arguments: argparse.Namespace) -> tuple[int, Comparison]:
    """The size of each answer, in sentences or keyphrases, and the scores."""
    rows = read(path, arguments.limit)
    if task == "keyphrases":
        methods = [method for method in arguments.methods if method in KEYPHRASE_METHODS]
        return arguments.top, compare(rows, methods, top=arguments.top)
    sentences = arguments.sentences or fitting_sentences(path)
    return sentences, compare(rows, arguments.methods, sentences)


def table(heading: str, measure: str, sets: dict[str, tuple[int, Comparison]]) -> str:
    scores = [comparison.scores for _, comparison in sets.values()]
    rows = [[heading, *sets, "mean"], ["---"] * (len(sets) + 2)]
    rows.append(["rows, size", *(f"{comparison.rows}, {size}" for size, comparison in sets.values()), ""])
    for method in scores[0]:
        figures = [100 * own[method][measure].f1 for own in scores]
        rows.append([method, *(f"{figure:.1f}" for figure in (*figures, fmean(figures)))])
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path, metavar="DATA")
    parser.add_argument("--sets", nargs="+", metavar="NAME", help="only these sets")
    parser.add_argument("--methods", nargs="+", choices=METHODS, default=METHODS)
    parser.add_argument("--sentences", type=int, help="this many sentences on every set")
    parser.add_argument("--top", type=int, default=10, help="keyphrases for each text (default: 10)")
    parser.add_argument("--limit", type=int, help="only the first rows of each set")
    parser.add_argument("--json", action="store_true", help="every figure as JSON, in place of the tables")
    arguments = parser.parse_args()

    tasks = ["summaries", "keyphrases"] if set(arguments.methods) & set(KEYPHRASE_METHODS) else ["summaries"]
    files = [
        (task, path.name.partition(".jsonl")[0], path)
        for task in tasks
        for path in sorted((arguments.data / task).glob("*.jsonl*"))
    ]
    names = {name for _, name, _ in files}
    if not files:
        parser.error(f"{arguments.data} has no {' or '.join(f'{task}/*.jsonl' for task in tasks)}")
    if unknown := set(arguments.sets or ()) - names:
        parser.error(f"unknown set {', '.join(sorted(unknown))}; choose from {', '.join(sorted(names))}")

    results: dict[str, dict[str, tuple[int, Comparison]]] = {}
    for task, name, path in files:
        if name in (arguments.sets or names):
            try:
                results.setdefault(task, {})[name] = measure(task, path, arguments)
            except KeyError as error:
                sys.exit(f"{path}: a row has no {error}")
            except (xulase.XulaseError, ValueError, OSError) as error:
                sys.exit(f"{path}: {error}")
    if arguments.json:
        plain = {
            task: {name: {"size": size, **comparison.to_dict()} for name, (size, comparison) in sets.items()}
            for task, sets in results.items()
        }
        print(json.dumps(plain, indent=2))
    else:
        print("\n\n".join(table(heading, name, results[task]) for heading, name, task in TABLES if task in results))


if __name__ == "__main__":
    main()
