"""Times the command's start-up, and its speed and memory on a large JSONL file beside `summarize_many`.

    python benchmarks/command_line.py ARTICLES.jsonl[.gz] [--megabytes 1000]

Each row of ARTICLES needs a "text". The rows are repeated to fill the large file, which is deleted afterwards.
"""

import argparse
import gzip
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path
from typing import NamedTuple

import xulase

COMMAND = [sys.executable, "-c", "from xulase.cli import main; main()"]
# A child's peak memory starts from its parent's, so a small process in between does the measuring.
MEASURE = """
import os, subprocess, sys, time
start = time.perf_counter()
_, status, usage = os.wait4(subprocess.Popen(sys.argv[1:], stdout=subprocess.DEVNULL).pid, 0)
print(time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1000)
sys.exit(bool(status))
"""


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float


def cost(command: list[str]) -> Cost:
    return Cost(*map(float, subprocess.check_output([sys.executable, "-c", MEASURE, *command]).split()))


def start_up(label: str, command: list[str]) -> None:
    costs = [cost(command) for _ in range(15)]
    wall, cpu, _ = (1000 * statistics.median(values) for values in zip(*costs, strict=True))
    print(f"{label}: {wall:.0f} ms, {cpu:.0f} ms of CPU")


def write_rows(path: Path, texts: list[str], size: int) -> int:
    encoded = [json.dumps(text, ensure_ascii=False).encode() for text in texts]
    with path.open("wb") as file:
        for number, text in enumerate(cycle(encoded), 1):
            file.write(b'{"id": %d, "text": %s}\n' % (number, text))
            if file.tell() >= size:
                return number
    raise SystemExit("no articles")


def library(texts: list[str], count: int) -> Cost:
    start, cpu_start = time.perf_counter(), time.process_time()
    for summary in xulase.summarize_many(islice(cycle(texts), count), sentences=3):
        _ = summary.text
    return Cost(time.perf_counter() - start, time.process_time() - cpu_start, 0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("articles", type=Path)
    parser.add_argument("--megabytes", type=int, default=1000)
    arguments = parser.parse_args()
    opener = gzip.open if arguments.articles.suffix == ".gz" else open
    with opener(arguments.articles, "rt", encoding="utf-8") as file:
        texts = [json.loads(line)["text"] for line in file]
    with tempfile.TemporaryDirectory() as folder:
        small, large = Path(folder, "small.txt"), Path(folder, "large.jsonl")
        small.write_text(texts[0], encoding="utf-8")
        start_up("python alone", [sys.executable, "-c", "pass"])
        start_up(f"summarize {small.stat().st_size:,} bytes of text", [*COMMAND, "summarize", str(small)])
        count = write_rows(large, texts, arguments.megabytes * 1_000_000)
        batch, command = library(texts, count), cost([*COMMAND, "summarize", str(large), "-n", "3"])
    print(f"{count:,} rows, {arguments.megabytes:,} MB, {os.cpu_count()} cores")
    for label, spent in (("summarize_many", batch), ("xulase summarize", command)):
        print(f"{label}: {arguments.megabytes / spent.seconds:.0f} MB/s, {spent.cpu_seconds:.2f} s of CPU")
    print(f"the command's peak memory: {command.megabytes:.0f} MB")
    print(f"its share of the library's speed: {batch.seconds / command.seconds:.2f}", end=", ")
    print(f"{batch.cpu_seconds / command.cpu_seconds:.2f} by CPU time")


if __name__ == "__main__":
    main()
