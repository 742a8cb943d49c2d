"""A LangChain document compressor. It needs `langchain-core`, which `import xulase` never loads."""

from collections.abc import Sequence
from typing import Any

from .errors import MissingExtraError
from .summarizer import Summarizer

try:
    from langchain_core.callbacks import Callbacks
    from langchain_core.documents import BaseDocumentCompressor, Document
    from pydantic import ConfigDict, Field, InstanceOf
except ImportError as error:
    raise MissingExtraError("xulase.langchain needs LangChain; install it with: pip install langchain-core") from error


class XulaseCompressor(BaseDocumentCompressor):
    """Shrinks retrieved documents to the sentences that best answer the query.

    The budget holds for each document or, with `together`, for all of them at once. `metadata["offsets"]` has the
    start and end of each sentence in the original `page_content`. A document that is left with none is dropped.
    """

    model_config = ConfigDict(extra="forbid")

    sentences: int | None = None
    words: int | None = None
    chars: int | None = None
    ratio: float | None = None
    tokens: int | None = None
    tokenizer: Any = None
    together: bool = False
    summarizer: InstanceOf[Summarizer] = Field(default_factory=Summarizer)

    def compress_documents(
        self, documents: Sequence[Document], query: str, callbacks: Callbacks | None = None
    ) -> list[Document]:
        options: dict[str, Any] = {name: value for name, value in self if name not in ("together", "summarizer")}
        options["query"] = query
        texts = [document.page_content for document in documents]
        offsets: list[list[tuple[int, int]]] = [[] for _ in texts]
        if self.together:
            for sentence in self.summarizer.summarize_together(texts, **options).sentences:
                offsets[sentence.source].append((sentence.start, sentence.end))
        else:
            offsets = [self.summarizer.summarize(text, **options).offsets for text in texts]
        return [_shrunk(document, own) for document, own in zip(documents, offsets, strict=True) if own]


def _shrunk(document: Document, offsets: list[tuple[int, int]]) -> Document:
    text = "\n".join(document.page_content[start:end] for start, end in offsets)
    return Document(text, id=document.id, metadata=document.metadata | {"offsets": offsets})
