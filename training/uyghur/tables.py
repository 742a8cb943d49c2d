"""The entries of the stemmer's tables. The core turns them into bytes."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from training.uyghur.grammar import TO_ARABIC, Ending, Traits

from xulase import _core

# When a stem's forms are stop words.
Stop = Literal["never", "when bare", "when predicate", "always"]


@dataclass
class Stem:
    """One shape of a stem or, if it is not `known`, the last letters of any stem that the table lacks."""

    letters: str
    lemma: str
    fit: int
    probabilities: Sequence[float]
    bare_class: str
    inflected_class: str
    stop: Stop = "never"
    traits: Traits = Traits.NONE
    share: float = 0.0
    """Of running words."""
    known: bool = True


def encode(stems: list[Stem], endings: list[tuple[Ending, float]]) -> dict[str, bytes]:
    return _core.uyghur_tables(
        [replace(it, letters=it.letters.translate(TO_ARABIC), lemma=it.lemma.translate(TO_ARABIC)) for it in stems],
        [(it.letters.translate(TO_ARABIC), it.fit, it.slot, len(it.chain), odds, it.traits) for it, odds in endings],
    )
