"""Reads rust/core/models/manifest.toml: the stages of training, and the public data of each."""

from pathlib import Path

import msgspec

ROOT = Path(__file__).resolve().parents[1]
MODELS = ROOT / "rust/core/models"


class Stage(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    recipe: str
    """A module with `tables(data) -> dict[str, bytes]`, by path in MODELS, and perhaps `evaluate(data) -> None`."""
    tables: list[str]
    data: list[str]


class Origin(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    source: str
    licence: str


class Manifest(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    stages: list[Stage] = msgspec.field(name="stage")
    data: dict[str, Origin]


def load() -> Manifest:
    return msgspec.toml.decode((MODELS / "manifest.toml").read_bytes(), type=Manifest)
