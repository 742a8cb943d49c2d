"""Measures of summaries and keyphrases against references, on xulase's own stems."""

from .comparison import Comparison, compare
from .measures import Rouge, Score, keyphrase_score, rouge, sentence_score

__all__ = ["Comparison", "Rouge", "Score", "compare", "keyphrase_score", "rouge", "sentence_score"]
