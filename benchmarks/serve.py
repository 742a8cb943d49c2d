"""Loads `xulase serve` with wrk on the loopback address, and times each route. Needs wrk and Linux.

Reads corpus/ug_news.jsonl.gz.
"""

import http.client
import json
import re
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path

from common import data_folder, sized, texts

from readers import as_pdf, paragraphs

sys.path.insert(0, str(Path(__file__).parent.parent / "tests" / "serve"))
from servers import Server, serving

from xulase._engine.batch import worker_count

SECONDS = 3
# wrk sends each line of a file in turn.
SCRIPT = """
local requests, sent = {}, 0
function init(arguments)
  for body in io.lines(arguments[1]) do requests[#requests + 1] = wrk.format("POST", nil, nil, body) end
end
function request()
  sent = sent + 1
  return requests[sent % #requests + 1]
end
"""


def family(process: int) -> list[int]:
    children = " ".join(path.read_text() for path in Path(f"/proc/{process}/task").glob("*/children")).split()
    return [process, *(member for child in children for member in family(int(child)))]


def usage(server: Server) -> tuple[float, float]:
    """The memory in MB and the CPU seconds of all its processes."""
    stats = [Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split() for pid in family(server.process.pid)]
    return sum(int(stat[21]) for stat in stats) * 4096 / 1e6, sum(int(stat[11]) + int(stat[12]) for stat in stats) / 100


def load(server: Server, folder: Path, name: str) -> None:
    command = ["wrk", "-t1", "-c32", f"-d{SECONDS}s", "--latency", "-s", folder / "post.lua"]
    before = usage(server)[1]
    report = subprocess.check_output([*command, f"{server.address}/v1/summarize", "--", folder / "bodies"], text=True)
    memory, after = usage(server)
    count, rate, slowest = (re.findall(at, report)[0] for at in (r"(\d+) requests in", r"sec:\s+(\d+)", r"99%\s+(\S+)"))
    errors = sum(map(int, re.findall(r"(?:responses:|connect|read|write|timeout) (\d+)", report)))
    print(
        f"| {name} | {int(rate):,} | {(after - before) / int(count) * 1e6:.0f} | {slowest} | {errors} | {memory:.0f} |"
    )


def under_load(server: Server, articles: list[str]) -> None:
    book, done, seconds = as_pdf(paragraphs(1720)), threading.Event(), []

    def read_books() -> None:
        while not done.is_set():
            started = time.perf_counter()
            assert server.upload("/v1/summarize/file", "book.pdf", book).status == 200
            seconds.append(time.perf_counter() - started)

    print("| run | articles a second | CPU µs each | 99% within | errors | MB afterwards |\n" + "|---" * 6 + "|")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "post.lua").write_text(SCRIPT)
        bodies = (json.dumps({"text": text, "sentences": 3}, ensure_ascii=False) for text in articles)
        (folder / "bodies").write_text("\n".join(bodies), "utf-8")
        for run in ("first", "second", "third"):
            load(server, folder, run)
        (reader := threading.Thread(target=read_books)).start()
        load(server, folder, "while 300-page PDFs are read")
        done.set()
        reader.join()
    print(f"\n{len(seconds)} PDFs were read meanwhile, in at most {max(seconds):.1f} s each.\n")


def each_route(server: Server, articles: list[str]) -> None:
    sizes = {"3 KB": 3000, "100 KB": 100_000, "1 MB": 1_000_000}
    routes = {
        **{
            path: lambda path, text: server.post(path, text=text)
            for path in ("/v1/summarize", "/v1/keyphrases", "/v1/outline")
        },
        "/v1/convert": lambda path, text: server.post(path, text=text, to="latin"),
        "/v1/summarize/file": lambda path, text: server.upload(path, "a.txt", text),
        "/page/view": lambda path, text: server.post(path, document={"text": text}),
    }
    print(f"| route | {' | '.join(sizes)} |\n" + "|---" * (1 + len(sizes)) + "|")
    for path, send in routes.items():
        cells = []
        for size in sizes.values():
            times = []
            for start in range(0, 1500, 500):
                text = sized("\n\n".join(articles[start : start + 500]), size)
                started = time.perf_counter()
                assert send(path, text).status == http.client.OK
                times.append(time.perf_counter() - started)
            cells.append(f"{min(times) * 1000:,.1f} ms")
        print(f"| `{path}` | {' | '.join(cells)} |")


def main() -> None:
    articles = texts(data_folder(__doc__) / "corpus/ug_news.jsonl.gz")
    print(f"{len(articles):,} articles of {sum(len(text.encode()) for text in articles) // len(articles):,} bytes\n")
    with serving("--processes", str(worker_count(None))) as server:
        time.sleep(2)  # until every process has started
        under_load(server, articles)
        each_route(server, articles)
        server.stop()


if __name__ == "__main__":
    main()
