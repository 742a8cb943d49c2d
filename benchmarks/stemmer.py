"""Times xulase.uyghur on distinct words: python benchmarks/stemmer.py WORDS

WORDS is a UTF-8 file with an Arabic-script word at the start of each line. None of these functions has a cache.
"""

import argparse
import random
import time
from collections import deque
from collections.abc import Callable
from functools import partial
from pathlib import Path

from xulase import uyghur


def millions_a_second(function: Callable[[str], object], inputs: list[str], amount: int) -> str:
    """The best of five runs, in CPU time."""
    seconds = []
    for _ in range(5):
        start = time.process_time()
        deque(map(function, inputs), maxlen=0)
        seconds.append(time.process_time() - start)
    return f"{amount / min(seconds) / 1e6:.2f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", type=Path)
    lines = parser.parse_args().words.read_text("utf-8-sig").splitlines()
    words = sorted({line.split()[0] for line in lines if line.strip()})
    random.Random(0).shuffle(words)
    print(f"{len(words)} words; millions a second")
    for script in uyghur.SCRIPTS:
        text = uyghur.convert(" ".join(words), to=script)
        convert = partial(uyghur.convert, to="latin" if script == "arabic" else "arabic")
        print(
            f"{script:9} stem {millions_a_second(uyghur.stem, text.split(), len(words))} words,",
            f"convert {millions_a_second(convert, [text], len(text))} characters,",
            f"normalize {millions_a_second(uyghur.normalize, [text], len(text))} characters",
        )


if __name__ == "__main__":
    main()
