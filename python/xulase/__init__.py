"""Fast extractive summaries and keyphrases, for Uyghur first."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from ._core import __version__
from ._engine.corpus import Corpus
from ._engine.model import Model
from .api import (
    detect_language,
    keyphrases,
    keyphrases_many,
    outline,
    split_sentences,
    summarize,
    summarize_many,
    summarize_together,
)
from .document import Document
from .errors import XulaseError, XulaseWarning
from .layout import Block, Layout, Place, Section
from .readers import read
from .results.extract import Sentence
from .results.parts import Keyphrase, Span, Theme
from .stories import Story, digest
from .summarizer import Summarizer
from .summary import OutlineEntry, Summary
from .training import train

__all__ = [
    "Block",
    "Corpus",
    "Document",
    "Keyphrase",
    "Layout",
    "Model",
    "OutlineEntry",
    "Place",
    "Section",
    "Sentence",
    "Span",
    "Story",
    "Summarizer",
    "Summary",
    "Theme",
    "XulaseError",
    "XulaseWarning",
    "__version__",
    "detect_language",
    "digest",
    "keyphrases",
    "keyphrases_many",
    "outline",
    "read",
    "split_sentences",
    "summarize",
    "summarize_many",
    "summarize_together",
    "train",
]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        """Lets `xulase.kernels` and the like be used without an import, yet cost nothing until they are."""
        if name in ("evaluate", "kernels", "langchain", "ray", "report", "spacy", "uyghur"):
            return import_module(f".{name}", __name__)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
