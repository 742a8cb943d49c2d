"""Blocks of JSON Lines that the workers summarize whole give the same bytes as rows handled one at a time."""

import gzip
import json
from pathlib import Path

import pytest

from xulase import Summarizer, _core
from xulase._engine.request import Request, budget

EXAMPLES = [path.read_text("utf8") for path in sorted((Path(__file__).parents[2] / "examples").glob("*.txt"))]
TEXTS = [*EXAMPLES, "", 'She said "no\\never".\tRain\0 fell \x7f\u2028 😀. Rivers rose.']
ORDINARY = [
    b' {"n": 1.10e400, "text": %s, "more": [{"text": 1}]} \r' % json.dumps(text, ensure_ascii=escaped).encode()
    for text in TEXTS
    for escaped in (False, True)
]
UNUSUAL = [
    b'{"text": null}',
    b'{"body": "No text."}',
    b'{"text": "Rain fell.", "summary": "theirs"}',
    b'{"text": "Rain fell.", "error": "theirs"}',
    b'{"text": "Rain \\ud800 fell."}',
    b'{"text": "Rain fell.", "n": NaN}',
    b'{"text": "Rain fell.", "bytes": "\xff"}',
    b'{"text": ["One.", "Two."]}',
    b'{"text": "Rain fell."} trailing',
    b'"A bare string."',
]


def lines(rows):
    return b"\n".join(rows)


def test_only_ordinary_blocks_are_taken():
    job, pool = Request(Summarizer(), budget(1, None, None, None)).job, _core.Pool(1)
    fields = ("text", ["summary", "language", "offsets", "error"])
    assert pool.submit_lines(job, lines(ORDINARY), fields).wait()[0].count(b"\n") == len(ORDINARY)
    for row in UNUSUAL:
        assert pool.submit_lines(job, lines([*ORDINARY, row]), fields).wait() == [None], row


@pytest.mark.parametrize("options", [["-n", "2"], ["--words", "30", "--query", "water", "--method", "semantic"]])
def test_the_shortcut_changes_nothing(run, save, options):
    rows = [row for unusual in UNUSUAL for row in [*ORDINARY * 50, b"", unusual]] + ORDINARY * 50
    save("rows.jsonl", lines(rows))
    fast = run("summarize", "rows.jsonl", *options, status=1)
    # Naming a title column, here one that is no row's but the first, sends every row down the general path.
    save("rows.jsonl", lines([rows[0].replace(b"{", b'{"t": "",', 1), *rows[1:]]))
    general = run("summarize", "rows.jsonl", *options, "--title-column", "t", status=1)
    assert fast.out.split("\n")[1:] == general.out.split("\n")[1:]
    assert fast.err == general.err
    assert f"line {rows.index(UNUSUAL[1]) + 1}: no 'text' field" in fast.err
    assert fast.out.count("\n") == len(rows) - len(UNUSUAL)


def test_rows_before_the_damage_in_a_file_are_kept(run, save):
    rows = [b'{"id": %d, "text": "Rain fell on day %d."}' % (number, number**2) for number in range(40_000)]
    packed = gzip.compress(lines(rows))
    result = run("summarize", save("cut.jsonl.gz", packed[: len(packed) * 3 // 4]), status=1)
    assert "damaged gzip" in result.err
    assert [row["id"] for row in result.rows] == list(range(len(result.rows)))
    assert len(result.rows) > 29_000
