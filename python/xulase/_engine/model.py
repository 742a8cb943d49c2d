"""A ranker that was fitted to the user's own examples."""

import os
from typing import Any, NamedTuple

from .. import _core
from ..document import require_path
from ..errors import InputTypeError
from .saved import load


class HeldOut(NamedTuple):
    """Mean scores, from 0 to 100, of examples that were each held back from the fit that scored them."""

    model: float
    default: float
    examples: int
    adapted: bool
    """Whether the gain was clear. If not, the model ranks as the default does."""


# By the first word of a ranker's name: its task, and that task's measure.
TASKS = {"sentences": ("summaries", "ROUGE-1/2 F1"), "keyphrases": ("keyphrases", "F1")}
# A ranker keeps each field of its `HeldOut` among its numbers.
HELD_OUT_NUMBERS = tuple(f"held_out_{field}" for field in HeldOut._fields)


class Model:
    """Immutable. Make one with `xulase.train` or `load`, and pass it as `model=` wherever `method=` goes."""

    __slots__ = ("_data", "core")

    def __init__(self, data: bytes) -> None:
        if not isinstance(data, bytes):
            raise InputTypeError("make a Model with xulase.train(rows) or Model.load(path)")
        self.core = _core.Model(data)
        self._data = data

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> "Model":
        """Opens a file that this release or an earlier one saved."""
        return load(path, _core.MODEL_MAGIC, cls)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes the whole file, or leaves `path` as it was."""
        from ..files import replacing

        with replacing(require_path(path)) as file:
            file.write(self._data)

    def __bytes__(self) -> bytes:
        return self._data

    @property
    def scores(self) -> dict[str, HeldOut]:
        """Under `summaries` and `keyphrases`, for those that it was trained on."""
        found = {}
        for name, ranker in _core.read_model(self._data).items():
            if all(number in ranker.numbers for number in HELD_OUT_NUMBERS):
                model, default, examples, adapted = (ranker.numbers[number] for number in HELD_OUT_NUMBERS)
                found[name.partition("/")[0]] = HeldOut(model, default, int(examples), bool(adapted))
        return {task: found[name] for name, (task, _) in TASKS.items() if name in found}

    def __str__(self) -> str:
        measures = dict(TASKS.values())
        lines = [
            f"{task}: {it.model:.1f} against the default's {it.default:.1f} "
            f"({measures[task]} on {it.examples:,} held-back examples)"
            + ("" if it.adapted else "; not clearly better, so it ranks as the default does")
            for task, it in self.scores.items()
        ]
        return "\n".join(lines) or repr(self)

    def __repr__(self) -> str:
        return f"<Model for {' and '.join(self.scores) or 'auto'}, {len(self._data):,} bytes>"

    def __eq__(self, other: object) -> bool:
        return self._data == other._data if isinstance(other, Model) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._data)

    def __reduce__(self) -> tuple[Any, ...]:
        return Model, (self._data,)


def require_model(value: object) -> Model:
    if not isinstance(value, Model):
        raise InputTypeError(f"model must be a Model, not {type(value).__name__}; use xulase.train or Model.load")
    return value
