"""Batches on one core and on all, and the time and memory that a corpus takes."""

import os
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from common import data_folder, fresh_process, texts

import xulase


def seconds(many: Callable[..., Iterator[Any]], workload: list[str], threads: int) -> float:
    start = time.perf_counter()
    for result in many(workload, threads=threads):
        _ = result.text if isinstance(result, xulase.Summary) else result
    return time.perf_counter() - start


def main() -> None:
    data = data_folder(__doc__)
    cores = os.cpu_count() or 1
    news = texts(data / "corpus/ug_news.jsonl.gz")
    megabytes = sum(len(text.encode()) for text in news) / 1e6
    for many in (xulase.summarize_many, xulase.keyphrases_many):
        times = []
        for _ in range(30):
            alone = seconds(many, news, 1)
            serial = time.thread_time()
            times.append((alone, seconds(many, news, cores), time.thread_time() - serial))
        one, every, serial = map(min, zip(*times, strict=True))
        print(
            f"{many.__name__}: {megabytes / one:.0f} MB/s on one core, {one / every:.2f} times that on {cores};",
            end=" ",
        )
        print(f"the calling thread does {serial / one:.0%} of the work")

    paths = sorted(data.glob("corpus/*.gz"))
    megabytes = sum(len(text.encode()) for text in texts(*paths)) / 1e6
    setup = f"import sys, xulase; sys.path.append({str(Path(__file__).parent)!r}); from common import texts; "

    with tempfile.TemporaryDirectory() as folder:
        saved = str(Path(folder, "corpus"))
        for copies in (1, 10):
            spent, peak = fresh_process(
                f"{setup}once = texts(*{list(map(str, paths))!r})",
                f"xulase.Corpus.build((text for _ in range({copies}) for text in once), threads=1).save({saved!r})",
            )
            loading, held = fresh_process("import xulase", f"xulase.Corpus.load({saved!r})")
            size, stored = megabytes * copies, os.path.getsize(saved) / 1e6
            print(f"corpus of {size:.0f} MB on one core: built and saved in {spent:.1f} s, {size / spent:.0f} MB/s")
            print(f"  peak {peak:.0f} MB; file {stored:.0f} MB; loaded in {loading:.2f} s with a peak of {held:.0f} MB")


if __name__ == "__main__":
    main()
