"""Rebuilds the tables in rust/core/models from public data, in the order of manifest.toml there."""

import argparse
import shlex
import subprocess
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from typing import TypeVar

from . import manifest
from .data import Data
from .manifest import MODELS, ROOT, Stage
from .stage import evaluate, fit

T = TypeVar("T")


def in_new_process(job: Callable[..., T], *arguments: object) -> T:
    """A process cannot load an extension twice, and each stage needs the one built from the stages before it."""
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(job, *arguments).result()


def rebuild(stages: list[Stage], folder: Path, build: list[str]) -> None:
    subprocess.run(build, cwd=ROOT, check=True)
    for stage in stages:
        print(f"== {stage.name}", flush=True)
        started = time.monotonic()
        changed = in_new_process(fit, stage, folder, MODELS)
        print(f"{', '.join(changed) or 'nothing'} changed, in {time.monotonic() - started:.0f} s", flush=True)
        if changed:
            subprocess.run(build, cwd=ROOT, check=True)


def main() -> None:
    stages = manifest.load().stages
    names = [stage.name for stage in stages]
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of data sets")
    parser.add_argument("--only", nargs="+", choices=names, default=names, metavar="STAGE", help=", ".join(names))
    parser.add_argument("--evaluate", action="store_true", help="print scores on held-out texts, and write nothing")
    parser.add_argument(
        "--build",
        default="maturin develop --quiet --profile quick",
        metavar="COMMAND",
        help="builds and installs the extension (default: %(default)s)",
    )
    arguments = parser.parse_args()
    stages = [stage for stage in stages if stage.name in arguments.only]
    if missing := {str(path) for stage in stages for path in Data(arguments.data, stage.data).missing()}:
        parser.error(f"the manifest lists data that is missing: {', '.join(sorted(missing))}")
    if arguments.evaluate:
        for stage in stages:
            print(f"== {stage.name}", flush=True)
            evaluate(stage, arguments.data)
    else:
        rebuild(stages, arguments.data, shlex.split(arguments.build))


if __name__ == "__main__":
    main()
