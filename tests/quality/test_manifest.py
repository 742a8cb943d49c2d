"""The manifest says where every fitted table came from, and training holds to it."""

import gzip
import sys
from types import SimpleNamespace

import pytest
from training import manifest
from training.data import Data
from training.manifest import MODELS, ROOT, Stage
from training.stage import fit

MANIFEST = manifest.load()


def test_each_table_belongs_to_one_stage():
    present = [path.relative_to(MODELS).as_posix() for path in MODELS.glob("*/**/*") if path.is_file()]
    assert present
    assert sorted(table for stage in MANIFEST.stages for table in stage.tables) == sorted(present)
    assert [path.name for path in MODELS.iterdir() if path.is_file()] == ["manifest.toml"]


@pytest.mark.parametrize("stage", MANIFEST.stages, ids=lambda stage: stage.name)
def test_a_stage_has_a_recipe_and_credited_data(stage):
    assert (ROOT / f"{stage.recipe.replace('.', '/')}.py").is_file()
    assert stage.data
    credits = (ROOT / "CREDITS.md").read_text("utf8")
    sources = [source for name in stage.data for source in MANIFEST.data[name].source.split(", ")]
    assert [source for source in sources if source not in credits] == []


def test_a_stage_reads_only_the_data_listed_for_it(tmp_path):
    (tmp_path / "sets").mkdir()
    for name in ("listed", "other"):
        (tmp_path / f"sets/{name}.jsonl.gz").write_bytes(gzip.compress(b'{"text": "a"}\n'))
    data = Data(tmp_path, ["sets/listed", "sets/absent.txt", "package"])
    assert data.rows("sets/listed") == [{"text": "a"}]
    assert data.missing() == [tmp_path / "sets/absent.txt"]
    with pytest.raises(LookupError, match="sets/other"):
        data.rows("sets/other")


def test_a_stage_writes_only_the_tables_listed_for_it(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "recipe", SimpleNamespace(tables=lambda data: {"a.bin": b"1", "b.bin": b"2"}))
    with pytest.raises(ValueError, match="manifest lists"):
        fit(Stage("trial", "recipe", ["a.bin"], []), tmp_path, tmp_path)
    assert list(tmp_path.iterdir()) == []
    (tmp_path / "a.bin").write_bytes(b"1")
    assert fit(Stage("trial", "recipe", ["a.bin", "b.bin"], []), tmp_path, tmp_path) == ["b.bin"]
    assert (tmp_path / "b.bin").read_bytes() == b"2"
