"""Writes the tables that rust/core/src/lang/uyghur/table.rs reads."""

import math
import struct
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path

from training.uyghur.grammar import TO_ARABIC, Ending, Traits

KNOWN, UNKNOWN = 1, 2
IMPOSSIBLE = 255
UNSEEN = 200
FILTER_BITS = 1 << 18
# When a stem's forms are stop words.
NEVER, WHEN_BARE, WHEN_PREDICATE, ALWAYS = range(4)


@dataclass
class Stem:
    """One shape of a stem or, if it is not `known`, the last letters of any stem that the table lacks."""

    letters: str
    lemma: str
    fit: int
    probabilities: Iterable[float]
    bare_class: int
    inflected_class: int
    stop: int = NEVER
    traits: Traits = Traits.NONE
    rarity: int = UNSEEN
    known: bool = True


def cost(probability: float) -> int:
    return min(round(-8 * math.log(min(probability, 1))), IMPOSSIBLE - 1) if probability > 0 else IMPOSSIBLE


def write(folder: Path, stems: list[Stem], endings: list[tuple[Ending, float]]) -> None:
    edits = bytearray()
    offsets: dict[bytes, int] = {}
    records = []
    for stem in stems:
        shared = max(at for at in range(len(stem.letters) + 1) if stem.lemma.startswith(stem.letters[:at]))
        edit = bytes([len(stem.letters) - shared, len(stem.lemma) - shared]) + _encode(stem.lemma[shared:])
        if edit not in offsets:
            offsets[edit] = len(edits)
            edits += edit
        flags = stem.fit | stem.bare_class << 9 | stem.inflected_class << 11 | stem.stop << 13
        e_positions = sum(1 << at for at, letter in enumerate(stem.letters[:8]) if letter == "é")
        costs = map(cost, stem.probabilities)
        record = struct.pack("<H6BHH", flags, *costs, stem.rarity, e_positions, stem.traits, offsets[edit])
        records.append((_hash(KNOWN if stem.known else UNKNOWN, stem.letters), record))
    (folder / "stems.bin").write_bytes(_table(records))
    (folder / "edits.bin").write_bytes(edits)

    records = []
    for ending, probability in endings:
        flags = ending.fit | ending.slot << 9 | len(ending.chain) << 11
        records.append(
            (_hash(KNOWN, ending.letters[::-1]), struct.pack("<HBH", flags, cost(probability), ending.traits))
        )
    (folder / "endings.bin").write_bytes(_table(records))

    bits = bytearray(FILTER_BITS // 8)
    for tail in {ending.letters[at:] for ending, _ in endings for at in range(len(ending.letters))}:
        bit = _hash(KNOWN, tail[::-1]) * FILTER_BITS >> 64
        bits[bit // 8] |= 1 << bit % 8
    (folder / "ending_tails.bin").write_bytes(bits)


def _encode(letters: str) -> bytes:
    return bytes(ord(letter) & 0xFF for letter in letters.translate(TO_ARABIC))


def _hash(key: int, letters: str) -> int:
    for letter in _encode(letters.replace("é", "i")):
        key = ((key << 23 | key >> 41) ^ letter) * 0x9E3779B97F4A7C15 % 2**64
    return key


def _table(records: list[tuple[int, bytes]]) -> bytes:
    buckets: list[list[bytes]] = [[] for _ in range(len(records) + 1)]
    for key, record in records:
        buckets[(key >> 32) * len(buckets) >> 32].append(struct.pack("<H", key >> 16 & 0xFFFF) + record)
    numbers = [len(buckets), 0, *accumulate(map(len, buckets))]
    return struct.pack(f"<{len(numbers)}I", *numbers) + b"".join(record for bucket in buckets for record in bucket)
