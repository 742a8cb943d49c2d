"""Estimates the tables of the Uyghur stemmer: python training/uyghur.py DATA_FOLDER

The folder holds language/ug_word_counts.txt, language/ug_udt-ud-train.conllu and corpus/ug_*.jsonl.gz.
docs/uyghur.md credits them. Rebuild the extension afterwards.
"""

import argparse
from pathlib import Path

from training.uyghur import tables as uyghur_tables
from training.uyghur.classes import classify
from training.uyghur.data import load
from training.uyghur.model import Model
from training.uyghur.ranker import choose
from training.uyghur.readings import enumerate_readings

TABLES = Path(__file__).resolve().parents[2] / "rust/core/models/uyghur"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    data = load(parser.parse_args().data)
    readings = enumerate_readings(data.counts)
    posterior = choose(readings, data)
    model = Model(readings, posterior, classify(readings, posterior, data))
    stems, endings = model.stems(), model.endings()
    uyghur_tables.write(TABLES, stems, endings)
    print(f"{len(readings.words)} words gave {len(stems)} stem shapes and {len(endings)} endings")


if __name__ == "__main__":
    main()
