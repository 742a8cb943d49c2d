"""The options that requests take. These types both check a request and make the OpenAPI schema."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from .._engine.config import DEFAULT_KEYPHRASES

MAX_QUERY_CHARS = 2000

_Count = Annotated[int, Meta(ge=1, le=10**9)]
_Line = Annotated[str, Meta(max_length=MAX_QUERY_CHARS)]
_Words = Annotated[list[Annotated[str, Meta(max_length=200)]], Meta(max_length=5000)]
Script = Literal["arabic", "latin", "cyrillic"]


def _about(description: str, *examples: object) -> Meta:
    return Meta(description=description, examples=list(examples) or None)


class Options(Struct, kw_only=True, forbid_unknown_fields=True):
    pass


class AnalysisOptions(Options, kw_only=True):
    language: Annotated[str, Meta(max_length=50), _about("A code such as ug, or an English name.", "auto", "ug")] = (
        "auto"
    )
    title: Annotated[_Line | None, _about("Its words count for more. A file has its own.")] = None
    stop_words: Annotated[_Words | None, _about("Replace the language's stop words.")] = None
    extra_stop_words: Annotated[_Words, _about("Add to them. A phrase is banned whole, not word by word.")] = []
    terms: Annotated[_Words, _about("Phrases that stay whole and count as keyphrases.")] = []
    abbreviations: Annotated[_Words, _about("Words whose full stop ends no sentence.")] = []


class ChoiceOptions(AnalysisOptions, kw_only=True):
    sentences: Annotated[_Count | None, _about("The most sentences. With no budget, a fifth of them, up to 10.", 3)] = (
        None
    )
    words: Annotated[_Count | None, _about("The most words.")] = None
    chars: Annotated[_Count | None, _about("The most characters.")] = None
    ratio: Annotated[Annotated[float, Meta(gt=0, le=1)] | None, _about("The share of the sentences.")] = None
    method: Annotated[Literal["auto", "semantic", "subtheme", "lexrank", "lead"], _about("How to choose.")] = "auto"
    query: Annotated[_Line | None, _about("Sentences about this come first.")] = None


class SummaryOptions(ChoiceOptions, kw_only=True):
    shorten: Annotated[bool, _about("Cut sentences to fit, and drop datelines and bylines.")] = False


class OutlineOptions(ChoiceOptions, kw_only=True):
    sentences: Annotated[_Count | None, _about("The most sentences of each section. With no budget, 2.")] = None
    depth: Annotated[_Count, _about("How many levels of sections.")] = 1


class KeyphraseOptions(AnalysisOptions, kw_only=True):
    top: Annotated[_Count, _about("The most keyphrases.")] = DEFAULT_KEYPHRASES
    min_words: Annotated[_Count, _about("The fewest words in one.")] = 1
    max_words: Annotated[_Count | None, _about("The most words in one.")] = None
    method: Annotated[Literal["auto", "semantic"], _about("How to choose.")] = "auto"


class ConvertOptions(Options, kw_only=True):
    to: Annotated[Script, _about("The script to write. That of the text is detected.", "latin")]


# What a request has beside its options: a text, or a file.
TEXT_FIELDS = [("text", Annotated[str, _about("The text. Offsets in the reply count its code points.")])]
FILE_FIELDS = [
    ("format", Annotated[_Line | None, _about("The file's format, where its name and content do not say.")], None),
    ("encoding", Annotated[_Line | None, _about("The file's encoding, where it is not detected.")], None),
]
