"""Fast extractive summaries and keyphrases, for Uyghur first."""

from ._core import __version__, detect_language
from .document import Document
from .errors import XulaseError
from .readers import read

__all__ = ["Document", "XulaseError", "__version__", "detect_language", "read"]
