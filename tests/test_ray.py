"""Ray Data on a real local Ray, which these tests start on the loopback address."""

import os
import signal
from pathlib import Path

import pytest

import xulase

os.environ.update(
    RAY_USAGE_STATS_ENABLED="0",
    # With this off, Ray binds to the loopback address and does not look for the machine's own.
    RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER="0",
    RAY_DATA_DISABLE_PROGRESS_BARS="1",
)
ray = pytest.importorskip("ray")

EXAMPLES = [path.read_text("utf8") for path in sorted((Path(__file__).parents[1] / "examples").glob("*.txt"))]
TEXTS = [text[start : start + 900] for text in EXAMPLES for start in range(0, 1200, 20)]


@pytest.fixture(scope="module", autouse=True)
def _cluster(tmp_path_factory):
    # Even with usage statistics off, Ray asks cloud metadata servers where it is, unless it finds this file.
    home = tmp_path_factory.mktemp("home")
    (home / "ray_bootstrap_config.yaml").write_text("provider: {type: local}")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("HOME", str(home))
        patch.setenv("USERPROFILE", str(home))
        ray.init(
            address="local",
            num_cpus=2,
            include_dashboard=False,
            _node_ip_address="127.0.0.1",
            object_store_memory=200_000_000,
        )
    assert [node["NodeManagerAddress"] for node in ray.nodes()] == ["127.0.0.1"]
    yield
    ray.shutdown()


def dataset(texts):
    return ray.data.from_items(
        [{"id": number, "body": text} for number, text in enumerate(texts)], override_num_blocks=6
    )


def summaries(result):
    return sorted((row["id"], row["summary"]) for row in result.take_all())


def test_results_equal_a_single_machines():
    rows = dataset([*TEXTS, None])
    corpus = xulase.ray.build_corpus(rows, "body")
    assert corpus == xulase.Corpus.build(TEXTS)

    summarizer = xulase.Summarizer(method="semantic")
    result = xulase.ray.summarize(rows, "body", sentences=2, corpus=corpus, summarizer=summarizer)
    expected = [summary.text for summary in summarizer.summarize_many(TEXTS, 2, corpus=corpus)]
    assert summaries(result) == list(enumerate([*expected, None]))


def test_a_killed_worker_loses_and_doubles_no_row(tmp_path):
    marker = tmp_path / "killed"

    class Doomed(xulase.Summarizer):
        """Kills its own worker, once, in the middle of a block."""

        def summarize_many(self, texts, **options):
            texts = list(texts)
            for text, summary in zip(texts, super().summarize_many(texts, **options), strict=True):
                if text == TEXTS[45] and not marker.exists():
                    marker.touch()
                    os.kill(os.getpid(), signal.SIGKILL)
                yield summary

    result = xulase.ray.summarize(dataset(TEXTS), "body", sentences=2, summarizer=Doomed())
    assert summaries(result) == [(number, xulase.summarize(text, 2).text) for number, text in enumerate(TEXTS)]
    assert marker.exists()


def test_a_killed_worker_leaves_the_corpus_whole(tmp_path):
    marker, fatal = tmp_path / "killed", TEXTS[45]

    def die_once(row):
        if row["body"] == fatal and not marker.exists():
            marker.touch()
            os.kill(os.getpid(), signal.SIGKILL)
        return row

    assert xulase.ray.build_corpus(dataset(TEXTS).map(die_once), "body") == xulase.Corpus.build(TEXTS)
    assert marker.exists()


def test_each_row_has_its_own_query_and_title():
    rows = [{"text": EXAMPLES[1], "ask": ask, "head": head} for ask, head in [("tunnel", None), (None, "Farmers")]]
    result = xulase.ray.summarize(ray.data.from_items(rows), sentences=1, query_column="ask", title_column="head")
    expected = [xulase.summarize(row["text"], 1, query=row["ask"], title=row["head"]).text for row in rows]
    assert {row["ask"]: row["summary"] for row in result.take_all()} == {"tunnel": expected[0], None: expected[1]}


def test_mistakes_are_named():
    with pytest.raises(ValueError, match="sentences"):
        xulase.ray.summarize(dataset(TEXTS), "body", sentences=0)
    with pytest.raises(Exception, match="unknown column 'text'; choose from id, body"):
        xulase.ray.summarize(dataset(TEXTS)).take_all()
    with pytest.raises(Exception, match="already has a column 'id'"):
        xulase.ray.summarize(dataset(TEXTS), "body", output="id").take_all()


def test_workers_rank_with_a_model():
    model = xulase.Model.load(Path(__file__).parent / "fixtures/format-1.model")
    expected = [summary.text for summary in xulase.summarize_many(TEXTS, 1, model=model)]
    assert expected != [summary.text for summary in xulase.summarize_many(TEXTS, 1)]
    assert summaries(xulase.ray.summarize(dataset(TEXTS), "body", sentences=1, model=model)) == list(
        enumerate(expected)
    )
