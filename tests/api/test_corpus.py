"""Building, merging, using, saving and loading a corpus."""

import math
import os
import pickle
import random
from itertools import product
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import xulase
from xulase import Corpus, kernels

FIXTURES = Path(__file__).parents[1] / "fixtures"

# Model-written. The corpora in tests/fixtures were saved from these texts: add to them, and they no longer match.
TEXTS = [
    "The flood barrier held. Engineers praised the flood barrier after the storm.",
    "A new flood barrier protects the harbour. The city council paid for it.",
    "The city council met on Monday. Farmers asked the city council for water.",
    "Apricot orchards need water. Farmers in apricot orchards dig wells.",
    "ئۆرۈك باغلىرى سۇغا موھتاج. دېھقانلار ئۆرۈك باغلىرىدا قۇدۇق قازدى.",
    "ئۆرۈك باغلىرىنىڭ ھوسۇلى بۇ يىل مول بولدى. دېھقانلار ئۆرۈكنى بازارغا ئاپاردى.",
]
ARTICLE = "Rain fell on the valley. The flood barrier stood firm. Rain filled the valley."

documents = st.lists(st.sampled_from([*"PQRST", "."]), max_size=25).map(" ".join)


@pytest.fixture(scope="module")
def corpus():
    return Corpus.build(TEXTS)


def scores(text, corpus, **options):
    found = xulase.keyphrases(text, 100, method="semantic", corpus=corpus, **options)
    assert found
    return {phrase.text: phrase.score for phrase in found}


def test_phrases_are_a_terminology_list(corpus):
    found = {phrase.text: phrase for phrase in corpus.phrases(min_words=2)}
    assert {"flood barrier", "city council"} <= found.keys()
    assert any(text.startswith("ئۆرۈك باغ") for text in found)
    assert (found["flood barrier"].occurrences, found["flood barrier"].documents) == (3, 2)
    assert corpus.phrases(2) == corpus.phrases()[:2]


@given(st.lists(documents, max_size=6))
def test_phrases_are_the_papers_strings_over_the_whole_collection(texts):
    tokens = [-1 if word == "." else ord(word) for text in texts for word in [*text.split(), "."]]
    patterns = [
        pattern
        for pattern in kernels.grow_patterns(tokens)
        if sum(" ".join(map(chr, pattern[0])) in text for text in texts) >= min(2, len(texts))
    ]
    expected = {}
    for terms, count, preceding, following in patterns:
        if (entropy := min(preceding, following)) >= 0.5:
            phrase = " ".join(map(chr, terms))
            idf = math.log(1 + len(texts) / sum(phrase in text for text in texts))
            tf = count / max(pattern.occurrences for pattern in patterns)
            expected[phrase] = (entropy + tf * idf) * math.sqrt(len(terms))
    found = Corpus.build(texts, language="und").phrases(10_000)
    assert {phrase.text: phrase.score for phrase in found} == pytest.approx(expected, rel=1e-6)


def test_idf_counts_documents_plus_the_one_at_hand():
    corpus = Corpus.build(["river town", "river town wall", "river"], language="und")
    found = scores("river. town. wall. owl.", corpus, language="und")
    assert found == pytest.approx(
        {"river": math.log(2), "town": math.log(7 / 3), "wall": math.log(5), "owl": math.log(5)}
    )


def test_a_repeated_phrase_takes_its_frequency_from_the_corpus():
    corpus = Corpus.build(["last year", "last year", "other", "words"], language="und", min_confidence=1)
    found = scores("last year. last year. dry well. dry well.", corpus, language="und")
    weight = [(math.log(2) + math.log(1 + 5 / holding)) * math.sqrt(2) for holding in (3, 1)]
    assert [found["last year"], found["dry well"]] == pytest.approx(weight)


def test_a_phrase_that_occurs_once_is_recognised(corpus):
    assert "flood barrier" not in scores(ARTICLE, None)
    assert "flood barrier" in scores(ARTICLE, corpus)


@pytest.mark.parametrize("method", ["semantic", "subtheme", "lexrank"])
def test_every_ranking_method_uses_the_corpus(method):
    text = "Rain fell on the town. The town wall held. Rain soaked the wall and the field. The field fed the town."
    common = Corpus.build(["Rain in the town."] * 50)
    with_corpus, without = (xulase.summarize(text, ratio=1, method=method, corpus=c) for c in (common, None))
    assert [s.score for s in with_corpus.sentences] != pytest.approx([s.score for s in without.sentences])
    assert list(xulase.summarize_many([text], ratio=1, method=method, corpus=common)) == [with_corpus]
    assert xulase.summarize_together([text], method=method, corpus=common).sentences


@given(st.lists(documents | st.sampled_from(TEXTS), max_size=8), st.integers(0, 8), st.integers(0, 8))
def test_merged_shards_equal_building_at_once(texts, first, second):
    first, second = sorted((first, second))
    shards = [Corpus.build(part) for part in (texts[:first], texts[first:second], texts[second:])]
    whole = Corpus.build(texts)
    assert shards[0].merge(shards[1]).merge(shards[2]) == shards[0].merge(*shards[1:]) == whole
    assert shards[2].merge(shards[0], shards[1]).phrases(1000) == whole.phrases(1000)
    assert [len(shard) for shard in shards] == [len(texts[:first]), len(texts[first:second]), len(texts[second:])]


def test_threads_do_not_change_the_file(tmp_path):
    texts = random.Random(0).choices(TEXTS, k=3000)
    for threads in (1, 3):
        Corpus.build(iter(texts), threads=threads).save(tmp_path / f"{threads}")
    assert (tmp_path / "1").read_bytes() == (tmp_path / "3").read_bytes()


def test_saving_and_pickling_keep_everything(corpus, tmp_path):
    corpus.save(tmp_path / "news.corpus")
    for copy in (Corpus.load(tmp_path / "news.corpus"), pickle.loads(pickle.dumps(corpus))):
        assert copy == corpus != Corpus.build(TEXTS[1:])
        assert copy.phrases() == corpus.phrases()
        for text, method in product([ARTICLE, *TEXTS], ["auto", "semantic", "subtheme", "lexrank"]):
            ours, theirs = (xulase.summarize(text, 1, method=method, corpus=c).to_dict() for c in (copy, corpus))
            assert ours == theirs
    assert os.listdir(tmp_path) == ["news.corpus"]


def test_nothing_is_saved_of_what_one_document_has(tmp_path):
    def saved(private):
        corpus = Corpus.build([*TEXTS, f"The city council met. {private}"], language="en")
        corpus.save(tmp_path / "saved")
        return (tmp_path / "saved").read_bytes(), pickle.dumps(corpus)

    one = saved("Dr Zunun treats gout. Dr Zunun treats gout.")
    assert one == saved("Mr Abliz owes cash. Ms Tursun hides gold.")
    assert b"city council" in one[0]


def test_a_spelling_that_one_document_has_is_not_saved():
    corpus = Corpus.build(["The Orchards stand. We love Orchards. The cities.", "An orchard died. A city."])
    assert [phrase.text for phrase in corpus.phrases()] == ["orchard"]
    assert not any(word in pickle.dumps(corpus) for word in (b"Orchards", b"cities", b"city"))


def test_merging_saved_corpora_loses_only_what_was_not_saved():
    def counted(corpus):
        return {phrase.text: (phrase.occurrences, phrase.documents) for phrase in corpus.phrases()}

    old, new = ["dry well. owl", "dry well. cat", "cat"], ["dry well. owl. dry well", "cat", "cat"]
    saved_old, saved_new = (pickle.loads(pickle.dumps(Corpus.build(texts, language="und"))) for texts in (old, new))
    assert counted(saved_old.merge(Corpus.build(new, language="und"))) == {"dry well": (4, 3), "cat": (4, 4)}
    assert counted(saved_old.merge(saved_new)) == {"dry well": (2, 2), "cat": (4, 4)}
    assert (saved_old.merge(saved_new).documents, saved_old.merge(saved_new).words) == (6, 14)


@given(st.lists(documents | st.sampled_from(TEXTS), max_size=8), st.integers(0, 8), st.integers(1, 5))
def test_counting_in_parts_equals_counting_at_once(texts, cut, parts):
    empty, pieces = Corpus.build([]), {}
    for shard in (texts[cut:], texts[:cut]):
        for part, piece in Corpus.build(shard).core.pieces(parts):
            pieces.setdefault(part, []).append(piece)
    assert empty.merge(*(Corpus(empty.core.count_part(each)) for each in pieces.values())) == Corpus.build(texts)


def test_a_summary_travels_without_its_corpus(corpus):
    summary = xulase.summarize(ARTICLE, method="semantic", corpus=corpus)
    data = pickle.dumps(summary)
    assert b"harbour" not in data
    assert pickle.loads(data).to_dict() == summary.to_dict()
    assert summary.text


@pytest.mark.parametrize("name", ["format-1.corpus", "format-1-other-tables.corpus", "format-2.corpus"])
def test_released_files_open_whole(name, corpus):
    """The second file was saved by a build that stemmed nothing, so its statistics are of no use."""
    stored = Corpus.load(FIXTURES / name)
    assert stored == corpus
    assert stored.phrases() == corpus.phrases()
    for text in [ARTICLE, *TEXTS]:
        assert scores(text, stored) == scores(text, corpus)


def test_format_1_still_merges_exactly_and_saves_as_counts(corpus):
    stored = Corpus.load(FIXTURES / "format-1.corpus")
    assert stored.merge(Corpus.build([ARTICLE, "The harbour."])) == Corpus.build([*TEXTS, ARTICLE, "The harbour."])
    assert b"harbour" in (FIXTURES / "format-1.corpus").read_bytes()
    assert b"harbour" not in pickle.dumps(stored)


def test_any_damage_is_refused(tmp_path):
    path = tmp_path / "bad.corpus"
    Corpus.build(TEXTS[:2]).save(path)
    good = path.read_bytes()
    for at in range(16, len(good)):
        for damaged in (good[:at], good[:at] + bytes([good[at] ^ 4]) + good[at + 1 :]):
            path.write_bytes(damaged)
            with pytest.raises(ValueError, match=r"bad\.corpus: .*damaged"):
                Corpus.load(path)


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"", "not a xulase corpus"), (pickle.dumps({}), "not a xulase corpus"), (b"xulase corpus\0\3\0", "newer xulase")],
)
def test_foreign_and_newer_files_are_refused(content, cause, tmp_path):
    (tmp_path / "file").write_bytes(content)
    with pytest.raises(xulase.XulaseError, match=cause):
        Corpus.load(tmp_path / "file")


def test_a_failed_save_leaves_the_old_file(corpus, tmp_path, monkeypatch):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    (tmp_path / "kept").write_text("old")
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(xulase.XulaseError, match="no space left"):
        corpus.save(tmp_path / "kept")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


@pytest.mark.parametrize(
    ("call", "kind", "cause"),
    [
        (lambda c: Corpus.build("one text"), TypeError, "iterable of texts"),
        (lambda c: Corpus.build(["a", "b", None]), TypeError, "document 2"),
        (lambda c: Corpus(["a"]), TypeError, "Corpus.build"),
        (lambda c: Corpus.load("no such file"), OSError, "no such file"),
        (lambda c: c.merge(Corpus.build([], min_count=3)), ValueError, "different thresholds"),
        (lambda c: c.phrases(0), ValueError, "top"),
        (lambda c: xulase.summarize("Text.", corpus="news.corpus"), TypeError, "Corpus.load"),
    ],
)
def test_bad_arguments(call, kind, cause, corpus):
    with pytest.raises(kind, match=cause) as raised:
        call(corpus)
    assert isinstance(raised.value, xulase.XulaseError)


def test_an_empty_corpus_works():
    empty = Corpus.build([])
    assert empty.phrases() == []
    assert len(xulase.summarize(ARTICLE, 2, corpus=empty).sentences) == 2
