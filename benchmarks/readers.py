"""Times each reader on a small and a large file made from model-written text: python benchmarks/readers.py"""

import io
import json
import sys
import tempfile
import textwrap
import time
from collections import deque
from collections.abc import Callable
from pathlib import Path

import pyarrow
import pyarrow.parquet

import xulase
from xulase.readers.tables import open_table, table_format

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))
import sample_files

SIZES = {"small": 10, "large": 2000}


def paragraphs(count: int) -> list[str]:
    return [f"{sample_files.RIVER} Day {n}. {sample_files.ORCHARD} {sample_files.RIVER}" for n in range(count)]


def as_pdf(texts: list[str]) -> bytes:
    lines = [line for text in texts for line in (*textwrap.wrap(text, 80), "")]
    return sample_files.pdf([sample_files.column(lines[at : at + 40]) for at in range(0, len(lines), 40)])


def as_subtitles(texts: list[str]) -> bytes:
    def clock(seconds: int) -> str:
        return f"{seconds // 3600:02}:{seconds // 60 % 60:02}:{seconds % 60:02},000"

    cues = enumerate(line for text in texts for line in textwrap.wrap(text, 70))
    return "".join(f"{n + 1}\n{clock(n)} --> {clock(n + 1)}\n{line}\n\n" for n, line in cues).encode()


def as_parquet(texts: list[str]) -> bytes:
    buffer = io.BytesIO()
    pyarrow.parquet.write_table(pyarrow.table({"id": range(len(texts)), "text": texts}), buffer)
    return buffer.getvalue()


def as_html(texts: list[str]) -> str:
    return "".join(f"<p>{text}</p>" for text in texts)


MAKERS: dict[str, Callable[[list[str]], bytes]] = {
    "txt": lambda texts: "\n\n".join(texts).encode(),
    "md": lambda texts: "\n\n".join(texts).replace("old town", "*old town*").encode(),
    "html": lambda texts: sample_files.page(f"<article>{as_html(texts)}</article>").encode(),
    "docx": lambda texts: sample_files.docx("".join(map(sample_files.paragraph, texts))),
    "epub": lambda texts: sample_files.epub([as_html(texts[at : at + 50]) for at in range(0, len(texts), 50)]),
    "odt": lambda texts: sample_files.archive({"content.xml": f"<body>{as_html(texts)}</body>"}),
    "xml": lambda texts: f"<article><front/><body>{as_html(texts)}</body></article>".encode(),
    "srt": as_subtitles,
    "pdf": as_pdf,
    "jsonl": lambda texts: "\n".join(json.dumps({"id": n, "text": text}) for n, text in enumerate(texts)).encode(),
    "csv": lambda texts: "\n".join(["id,text", *(f'{n},"{text}"' for n, text in enumerate(texts))]).encode(),
    "parquet": as_parquet,
}


def milliseconds(path: Path) -> float:
    start = time.process_time()
    if format := table_format(path.name):
        with path.open("rb") as file:
            deque(open_table(file, format).rows, maxlen=0)
    else:
        xulase.read(path)
    return 1000 * (time.process_time() - start)


def main() -> None:
    sizes = " | ".join(f"{sum(map(len, paragraphs(count))):,} characters" for count in SIZES.values())
    print(f"| format | first call | {sizes} | large / a tenth |\n|---|---|---|---|---|")
    counts = [*SIZES.values(), SIZES["large"] // 10]
    with tempfile.TemporaryDirectory() as folder:
        for suffix, make in MAKERS.items():
            paths = [Path(folder, f"{count}.{suffix}") for count in counts]
            for path, count in zip(paths, counts, strict=True):
                path.write_bytes(make(paragraphs(count)))
            *times, tenth = [milliseconds(paths[0]), *(min(milliseconds(path) for _ in range(3)) for path in paths)]
            print(
                f"| {suffix} | " + " | ".join(f"{value:,.1f} ms" for value in times) + f" | {times[-1] / tenth:.1f} |"
            )


if __name__ == "__main__":
    main()
