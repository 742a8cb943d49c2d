"""The length of a longest common subsequence, by the bit-vector method of Crochemore and others (2001)."""

from collections.abc import Sequence

from ..errors import LimitError

MAX_WORD_PAIRS = 10**11
# The longer side is taken a block at a time, or its masks would need memory quadratic in its length.
_BLOCK = 1 << 13


def common_length(first: Sequence[int], second: Sequence[int]) -> int:
    if len(first) * len(second) > MAX_WORD_PAIRS:
        raise LimitError(
            f"cannot find ROUGE-L of {len(first):,} words against {len(second):,}; "
            f"the limit for their product is {MAX_WORD_PAIRS:,}. Score the parts separately"
        )
    shared = set(first).intersection(second)
    shorter, longer = sorted(([term for term in side if term in shared] for side in (first, second)), key=len)
    carries = [0] * len(shorter)
    length = 0
    for start in range(0, len(longer), _BLOCK):
        block = longer[start : start + _BLOCK]
        masks: dict[int, int] = {}
        for place, term in enumerate(block):
            masks[term] = masks.get(term, 0) | 1 << place
        # A zero bit marks a place where the row of the usual table steps up.
        row = ones = (1 << len(block)) - 1
        for place, term in enumerate(shorter):
            matches = row & masks.get(term, 0)
            if matches or carries[place]:
                total = row + matches + carries[place]
                carries[place] = total >> len(block)
                row = (total | row ^ matches) & ones
        length += len(block) - row.bit_count()
    return length
