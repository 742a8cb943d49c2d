"""The LangChain compressor and the spaCy component, against the real libraries."""

import asyncio
import subprocess
import sys

import spacy
from langchain_core.documents import Document
from spacy.tokens import Doc

import xulase
import xulase.spacy
from xulase.langchain import XulaseCompressor

RIVER = "  The river 🌊 flooded the town.  The town asked for flood barriers. Flood barriers cost nine million."
BAKERY = "The bakery opened in May. Its ovens cost a fortune. People queue for the rye bread."


def test_neither_library_is_imported_with_xulase():
    code = "import sys, xulase; xulase.summarize('A b.'); assert not {'spacy', 'langchain_core'} & {*sys.modules}"
    subprocess.run([sys.executable, "-c", code], check=True, timeout=60)


def test_the_compressor_keeps_metadata_and_gives_offsets():
    documents = [Document(RIVER, id="r", metadata={"page": 3}), Document(" "), Document(BAKERY)]
    river, bakery = XulaseCompressor(sentences=1).compress_documents(documents, "What is the cost?")
    assert (river.page_content, bakery.page_content) == (
        "Flood barriers cost nine million.",
        "Its ovens cost a fortune.",
    )
    [(start, end)] = river.metadata["offsets"]
    assert (RIVER[start:end], river.id, river.metadata["page"]) == (river.page_content, "r", 3)
    assert documents[0].metadata == {"page": 3}


def test_the_compressor_with_one_budget_for_all():
    compressor = XulaseCompressor(tokens=6, tokenizer=lambda text: len(text.split()), together=True)
    found = asyncio.run(compressor.acompress_documents([Document(RIVER), Document(BAKERY)], "rye bread"))
    assert [document.page_content for document in found] == ["People queue for the rye bread."]


def test_the_component_marks_spans_of_the_callers_doc(tmp_path):
    nlp = spacy.blank("en")
    nlp.add_pipe("xulase", config={"sentences": 2, "top": 3})
    nlp.to_disk(tmp_path)
    doc = spacy.load(tmp_path)(RIVER)
    summary, phrases = xulase.summarize(RIVER, 2), xulase.keyphrases(RIVER, 3)
    assert [(span.start_char, span.end_char) for span in doc.spans["summary"]] == summary.offsets
    marked = [(span.label_, span.start_char, span.end_char) for span in doc.spans["keyphrases"]]
    assert marked == [(phrase.text, *span) for phrase in phrases for span in phrase.spans]
    copy = Doc(nlp.vocab).from_bytes(doc.to_bytes())
    assert (copy._.summary, list(copy._.keyphrases)) == (summary.text, [phrase.text for phrase in phrases])
