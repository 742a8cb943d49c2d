"""Reading the data folder, and measuring in a fresh process."""

import argparse
import gzip
import json
import multiprocessing
import subprocess
import sys
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any


def data_folder(description: str | None) -> Path:
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path, help="a folder with corpus/, summaries/ and language/ in it")
    return Path(parser.parse_args().data)


def rows(path: Path) -> list[dict[str, Any]]:
    with gzip.open(path, "rt", encoding="utf-8") as file:
        return [json.loads(line) for line in file]


def texts(*paths: Path) -> list[str]:
    return [row["text"] for path in paths for row in rows(path)]


def sized(text: str, size: int) -> str:
    """`text`, repeated or cut to `size` bytes."""
    data = text.encode()
    return (data * (size // len(data) + 1))[:size].decode(errors="ignore")


def first_pass(job: Callable[[str], object], opening: str, workload: Iterable[str]) -> float:
    """The CPU seconds that `job` takes over `workload`, in a fork that has seen nothing but `opening`.

    Nobody summarizes a text twice, so any cache must fill while the clock runs. The caller must not have run `job`.
    """

    def child() -> None:
        # Copies, or the pass would pay for unsharing the parent's memory.
        own = [text.encode().decode() for text in workload]
        job(opening)
        start = time.process_time()
        for text in own:
            job(text)
        seconds.value = time.process_time() - start

    context = multiprocessing.get_context("fork")
    seconds = context.RawValue("d")
    process = context.Process(target=child)
    process.start()
    process.join()
    if process.exitcode:
        raise SystemExit("a pass failed")
    return float(seconds.value)


def fresh_process(setup: str, work: str) -> tuple[float, float]:
    """The seconds that `work` takes, and the peak memory of its whole process in MB. Linux only."""
    program = f"""
import time
{setup}
start = time.perf_counter()
{work}
seconds = time.perf_counter() - start
print(seconds, *[line.split()[1] for line in open("/proc/self/status") if line.startswith("VmHWM")])
"""
    seconds, kilobytes = subprocess.check_output([sys.executable, "-c", program]).split()
    return float(seconds), int(kilobytes) * 1024 / 1e6
