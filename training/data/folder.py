"""Loads the public data sets that the manifest lists for a stage."""

import gzip
import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

Row = dict[str, Any]


class Data:
    """The part of the DATA folder that one stage may read. Refusing the rest keeps the manifest true."""

    def __init__(self, folder: Path, listed: Iterable[str]) -> None:
        self._folder = folder
        self._listed = [name for name in listed if "/" in name]

    def names(self, prefix: str) -> list[str]:
        """The listed sets that start with `prefix`, such as "summaries/"."""
        return [name for name in self._listed if name.startswith(prefix)]

    def rows(self, name: str) -> list[Row]:
        """The rows of a JSON Lines set, such as "summaries/ug_news"."""
        with gzip.open(self._path(name), "rt", encoding="utf8") as lines:
            return list(map(json.loads, lines))

    def lines(self, name: str) -> list[str]:
        """The lines of a text file, such as "language/ug_word_counts.txt"."""
        return self._path(name).read_text("utf-8-sig").splitlines()

    def missing(self) -> list[Path]:
        return [path for path in map(self._path, self._listed) if not path.is_file()]

    def _path(self, name: str) -> Path:
        if name not in self._listed:
            raise LookupError(f"rust/core/models/manifest.toml does not list {name} for this stage")
        return self._folder / (name if Path(name).suffix else f"{name}.jsonl.gz")
