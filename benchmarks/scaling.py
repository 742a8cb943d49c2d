"""How time and memory grow with one document's size, on real text and on hostile shapes."""

import sys
import tempfile
import warnings
from collections.abc import Callable
from functools import partial
from pathlib import Path

from common import data_folder, first_pass, fresh_process, sized, texts

import xulase

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from hostile import SHAPES

CALLS = {
    **{
        method: f"xulase.summarize(text, 3, method={method!r})"
        for method in ("auto", "semantic", "subtheme", "lexrank")
    },
    "keyphrases": "xulase.keyphrases(text)",
    "`to_dict`": "xulase.summarize(text, 3).to_dict()",
    "query": "xulase.summarize(text, 3, query=text[-60:])",
    "shorten": "xulase.summarize(text, chars=160, shorten=True)",
    "outline": "xulase.outline(text)",
    "together": "xulase.summarize_together([text[at : at + 4000] for at in range(0, len(text), 4000)], ratio=0.2)",
}


def growth(call: str, make: Callable[[int], str], size: int) -> float:
    """The time for `size` over the time for a tenth of it."""

    def job(text: str) -> None:
        eval(call, {"xulase": xulase, "text": text})

    def best(text: str) -> float:
        return min(first_pass(job, text[:2000], [text]) for _ in range(3))

    return best(make(size)) / best(make(size // 10))


def main() -> None:
    data = data_folder(__doc__)
    warnings.simplefilter("ignore", xulase.XulaseWarning)
    real = {
        "Uyghur": "\n".join(texts(*sorted(data.glob("corpus/*.gz")))),
        "English": "\n".join(texts(*(data / f"summaries/en_{name}.jsonl.gz" for name in ("news", "acl", "pubmed")))),
    }
    print("| |", " | ".join(CALLS), "|\n" + "|---" * (len(CALLS) + 1) + "|")
    for name, text in real.items():
        for size in (1, 10):
            ratios = (growth(call, partial(sized, text), size * 1_000_000) for call in CALLS.values())
            print(f"| {name}: time for {size} MB / a tenth |", " | ".join(f"{ratio:.1f}" for ratio in ratios), "|")
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "text")
            path.write_text(sized(text, 50_000_000), "utf-8")
            setup = f"import xulase; text = open({str(path)!r}, encoding='utf-8').read()"
            costs = [fresh_process(setup, call) for call in CALLS.values()]
        print(f"| {name}: seconds for 50 MB |", " | ".join(f"{seconds:.2f}" for seconds, _ in costs), "|")
        print(f"| {name}: peak memory / 50 MB |", " | ".join(f"{peak / 50:.1f}" for _, peak in costs), "|")
    worst = [max((growth(call, make, 2_000_000), shape) for shape, make in SHAPES.items()) for call in CALLS.values()]
    print(
        "| worst hostile shape: time for 2M characters / a tenth |", " | ".join(f"{r:.1f} ({s})" for r, s in worst), "|"
    )


if __name__ == "__main__":
    main()
