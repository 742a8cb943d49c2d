"""Several budgets at once, and budgets in the caller's tokens."""

import pickle
from pathlib import Path
from types import SimpleNamespace

import pytest
import tiktoken
from hypothesis import given
from hypothesis import strategies as st
from tokenizers import Padding, Tokenizer, Truncation, models, pre_tokenizers, processors

import xulase
from xulase._engine.config import METHODS
from xulase.errors import OptionTypeError

TEXT = (Path(__file__).parents[2] / "examples" / "karez.en.txt").read_text("utf-8")


def hugging_face():
    tokenizer = Tokenizer(models.WordLevel({"?": 0, "<s>": 1, "</s>": 2}, unk_token="?"))
    tokenizer.pre_tokenizer = pre_tokenizers.Whitespace()
    tokenizer.post_processor = processors.TemplateProcessing([{"ids": [1]}, {"seq": "A"}, {"ids": [2]}])
    return tokenizer


def byte_pairs():
    ranks = {bytes([byte]): byte for byte in range(256)} | {b"th": 256, b"the": 257}
    return tiktoken.Encoding("bytes", pat_str=r"\s+|\S+", mergeable_ranks=ranks, special_tokens={"<|end|>": 258})


@pytest.mark.parametrize("method", METHODS)
@given(sentences=st.integers(1, 6), words=st.integers(30, 120), chars=st.integers(150, 700))
def test_every_budget_holds(method, sentences, words, chars):
    summary = xulase.summarize(TEXT, sentences, words=words, chars=chars, method=method)
    assert 1 <= len(summary.sentences) <= sentences
    assert len(summary.text.split()) <= words
    assert len(summary.text) <= chars


def test_a_loose_budget_changes_nothing():
    assert xulase.summarize(TEXT, 3, chars=5000).text == xulase.summarize(TEXT, 3).text
    assert xulase.summarize(TEXT, 50, words=40).text == xulase.summarize(TEXT, words=40).text
    assert xulase.summarize(TEXT, 2, ratio=1).text == xulase.summarize(TEXT, 2).text


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize(
    ("tokenizer", "count"),
    [
        (len, len),
        # The whole costs more than its parts.
        (lambda text: len(text) + 40 * text.count("\n") ** 2, lambda text: len(text) + 40 * text.count("\n") ** 2),
        (byte_pairs(), lambda text: len(byte_pairs().encode(text))),
    ],
)
def test_the_joined_text_fits_its_tokens(method, tokenizer, count):
    for limit in (150, 300, 600):
        assert limit / 3 < count(xulase.summarize(TEXT, tokens=limit, tokenizer=tokenizer, method=method).text) <= limit


@pytest.mark.parametrize("limit", range(20, 90, 7))
def test_special_tokens_count_once(limit):
    tokenizer = hugging_face().compile()
    assert limit - 16 < len(tokenizer.encode(xulase.summarize(TEXT, tokens=limit, tokenizer=tokenizer).text)) <= limit


def test_a_tokenizer_that_pads_or_truncates_is_not_trusted():
    tokenizer = hugging_face()
    tokenizer.padding, tokenizer.truncation = Padding(length=500), Truncation(10)
    assert 24 < len(hugging_face().compile().encode(xulase.summarize(TEXT, tokens=40, tokenizer=tokenizer).text)) <= 40


def test_an_older_tokenizer_that_pads_and_truncates():
    def encode(text):
        count = len(text.split())
        return SimpleNamespace(attention_mask=[1] * min(count, 40) + [0] * 50, overflowing=[0] * (count > 40))

    assert 24 < len(xulase.summarize(TEXT, tokens=40, tokenizer=SimpleNamespace(encode=encode)).text.split()) <= 40


def test_a_text_may_quote_a_special_token():
    assert xulase.summarize("It ends in <|end|> here.", tokens=99, tokenizer=byte_pairs()).text


def test_tokens_in_batches_and_together():
    options = {"tokens": 40, "tokenizer": lambda text: len(text.split())}
    one = xulase.summarize(TEXT, **options)
    first, refusal = xulase.summarize_many([TEXT, None], errors="yield", **options)
    assert (first, refusal.document) == (one, 1)
    assert pickle.loads(pickle.dumps(one)).to_dict() == one.to_dict()
    assert 20 < len(xulase.summarize_together([TEXT[:700], TEXT[700:]], **options).text.split()) <= 40


@pytest.mark.parametrize("tokenizer", ["gpt2", 3, str.split])
def test_a_wrong_tokenizer_is_named(tokenizer):
    with pytest.raises(OptionTypeError, match="tokenizer"):
        xulase.summarize(TEXT, tokens=9, tokenizer=tokenizer)


def test_an_empty_summary_says_why():
    with pytest.warns(xulase.XulaseWarning, match="no sentence fits"):
        assert xulase.summarize(TEXT, chars=3).text == ""
