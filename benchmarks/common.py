"""Reading the data folder, and measuring in a fresh process."""

import argparse
import gzip
import json
import subprocess
import sys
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
