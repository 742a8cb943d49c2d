"""Many documents at once: order, laziness, errors, threads, forks and Ctrl-C."""

import multiprocessing
import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import count, islice
from pathlib import Path

import pytest

import xulase
from processes import PATIENCE, started

EXAMPLES = [path.read_text("utf8") for path in sorted((Path(__file__).parents[2] / "examples").glob("*.txt"))]
TEXTS = [text[start : start + size] for text in EXAMPLES for start in range(0, 1500, 30) for size in (0, 90, 900)]

needs_fork = pytest.mark.skipif(not hasattr(os, "fork"), reason="no fork() here")
pytestmark = pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")


def summary_texts(texts):
    return [summary.text for summary in xulase.summarize_many(texts, 2)]


EXPECTED = [xulase.summarize(text, 2).text for text in TEXTS]


def test_the_expected_summaries_are_empty_only_for_empty_texts():
    assert [bool(summary) for summary in EXPECTED] == [bool(text.strip()) for text in TEXTS]


@pytest.mark.parametrize("threads", [None, 1, 5])
@pytest.mark.parametrize("method", ["auto", "semantic", "subtheme", "lexrank", "lead"])
def test_results_equal_one_at_a_time(method, threads):
    sources = [*TEXTS, xulase.Document(EXAMPLES[0], "water"), xulase.Document.from_sentences(["One. Two.", "Three"])]
    options = {"words": 40, "method": method, "query": "water"}
    many = list(xulase.summarize_many(sources, threads=threads, **options))
    single = [xulase.summarize(source, **options) for source in sources]
    assert many == single
    assert sum(bool(summary.text) for summary in many) > len(many) / 2
    assert [summary.to_dict() for summary in many[-5:]] == [summary.to_dict() for summary in single[-5:]]


@pytest.mark.parametrize("method", ["auto", "semantic"])
def test_keyphrases_equal_one_at_a_time(method):
    many = list(xulase.keyphrases_many(TEXTS, 5, method=method))
    assert many == [xulase.keyphrases(text, 5, method=method) for text in TEXTS]
    assert len(many[2]) == 5


@pytest.mark.parametrize("budget", [{"sentences": 1}, {"tokens": 6, "tokenizer": lambda text: len(text.split())}])
def test_each_text_has_its_own_query_and_title(budget):
    text = "Rain fell on the town. Owls hunt at dusk. Apricots ripen in June."
    queries = ["owls", "apricots", None, " ", float("nan"), 5, "whales"]
    *good, bad, unmatched = xulase.summarize_many([text] * 7, query=iter(queries), errors="yield", **budget)
    assert [summary.text[:4] for summary in good[:2]] == ["Owls", "Apri"]
    assert [summary.query_matched for summary in (*good, unmatched)] == [True, True, None, None, None, False]
    assert (bad.document, str(bad)) == (5, "query must be a str, not int")

    titles = ["Owls at dusk", None, "Apricots"]
    titled = list(xulase.summarize_many([text] * 3, title=titles, method="subtheme", **budget))
    assert titled == [xulase.summarize(text, title=title, method="subtheme", **budget) for title in titles]
    assert titled[0] != titled[1]


@pytest.mark.parametrize("queries", [["rain"], ["rain"] * 3])
def test_a_value_for_each_text_means_as_many_as_there_are_texts(queries):
    with pytest.raises(ValueError, match="give one for each"):
        list(xulase.summarize_many(["Rain fell.", "Owls hunt."], query=queries, errors="yield"))


def test_an_endless_source_is_read_only_a_little_ahead():
    read = count()
    results = xulase.summarize_many((f"Text number {number}." for number in read), threads=2)
    assert next(read) == 0
    assert next(islice(results, 19_999, None)).text == "Text number 20000."
    assert next(read) < 25_000


def test_large_documents_wait_one_to_a_thread():
    read = count()
    text = "Rain fell on the town. " * 150_000
    next(xulase.summarize_many((text for _ in read), method="lead", threads=2))
    assert next(read) <= 3


@pytest.mark.skipif(not os.path.exists("/proc/self/statm"), reason="reads the process's size from /proc")
def test_memory_is_given_back_after_large_work():
    program = """
import resource, xulase
def megabytes():
    return int(open("/proc/self/statm").read().split()[1]) * resource.getpagesize() / 1e6
text = " ".join(f"w{number}x." for number in range(150_000))
xulase.summarize(text, 1, method="lead", language="und")
before = megabytes()
for _ in xulase.summarize_many([text] * 16, 1, method="lead", language="und", threads=16):
    pass
print(megabytes() - before, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e3 - before)
"""
    kept, peak = map(float, subprocess.check_output([sys.executable, "-c", program], timeout=PATIENCE).split())
    assert kept < peak / 2


def test_options_are_checked_before_anything_is_read():
    for options in ({"sentences": 0}, {"threads": 0}, {"errors": "ignore"}, {"method": "best"}):
        with pytest.raises(ValueError, match=next(iter(options))):
            xulase.summarize_many([], **options)
    with pytest.raises(TypeError, match="iterable of texts"):
        xulase.summarize_many("one text")


def test_an_error_names_its_document_after_the_results_before_it():
    results = xulase.summarize_many([*TEXTS, b"bytes", "More."], 2)
    assert [summary.text for summary in islice(results, len(TEXTS))] == EXPECTED
    with pytest.raises(TypeError, match=f"document {len(TEXTS)}: .*bytes") as raised:
        next(results)
    assert raised.value.document == len(TEXTS)


def test_errors_can_take_their_documents_places():
    first, error, last = xulase.summarize_many(["Rain fell.", None, "Rivers rose."], errors="yield")
    assert (first.text, error.document, last.text) == ("Rain fell.", 1, "Rivers rose.")


def test_a_failing_source_loses_no_earlier_result():
    def source():
        yield from TEXTS
        raise KeyError("the source broke")

    results = xulase.summarize_many(source(), 2)
    assert [summary.text for summary in islice(results, len(TEXTS))] == EXPECTED
    with pytest.raises(KeyError, match="the source broke"):
        next(results)


def test_many_python_threads_at_once():
    def work(turn):
        return summary_texts(TEXTS) if turn % 2 else [xulase.summarize(text, 2).text for text in TEXTS]

    with ThreadPoolExecutor(12) as threads:
        assert list(threads.map(work, range(36))) == [EXPECTED] * 36


@pytest.mark.parametrize("start", multiprocessing.get_all_start_methods())
def test_inside_multiprocessing(start):
    assert summary_texts(TEXTS) == EXPECTED
    with multiprocessing.get_context(start).Pool(2) as pool:
        assert pool.map_async(summary_texts, [TEXTS] * 4).get(120) == [EXPECTED] * 4
        assert pool.map_async(xulase.summarize, EXAMPLES).get(120) == [xulase.summarize(text) for text in EXAMPLES]


@needs_fork
def test_forks_in_the_middle_of_a_batch():
    results = xulase.summarize_many(TEXTS * 10, 2, threads=4)
    for done in range(100, 1001, 100):
        assert len(list(islice(results, 100))) == 100
        if (child := os.fork()) == 0:
            signal.signal(signal.SIGALRM, signal.SIG_DFL)
            signal.alarm(PATIENCE)
            os._exit(0 if [summary.text for summary in results] == (EXPECTED * 10)[done:] else 1)
        assert os.waitpid(child, 0)[1] == 0


def test_inside_a_datasets_map():
    datasets = pytest.importorskip("datasets")
    mapped = datasets.Dataset.from_dict({"text": TEXTS}).map(
        lambda rows: {"summary": [summary.text for summary in xulase.summarize_many(rows["text"], 2)]},
        batched=True,
        batch_size=64,
        num_proc=2,
    )
    assert list(mapped["summary"]) == EXPECTED


@needs_fork
def test_ctrl_c_stops_an_endless_batch():
    program = """
import collections, itertools, xulase
results = xulase.summarize_many(itertools.repeat("Rain fell on the town. " * 100_000))
next(results)
try:
    print("working", flush=True)
    collections.deque(results, 0)
except KeyboardInterrupt:
    print("stopped")
"""
    with started([sys.executable, "-c", program], stdout=subprocess.PIPE, text=True) as child:
        assert child.stdout.readline() == "working\n"
        child.send_signal(signal.SIGINT)
        assert (child.communicate(timeout=PATIENCE)[0], child.returncode) == ("stopped\n", 0)
