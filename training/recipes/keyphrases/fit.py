"""Fits the keyphrase models: python training/keyphrases.py DATA_FOLDER [--evaluate]

The folder holds keyphrases/*.jsonl.gz, corpus/ug_*.jsonl.gz and language/parallel_news.jsonl.gz, which
docs/keyphrases.md credits. Rebuild the extension afterwards. The models read the table of common terms, so after a
stemmer changes, run this with --common and rebuild first.
"""

import argparse
from pathlib import Path

from training.recipes.keyphrases.evaluation import FOLDS, report
from training.recipes.keyphrases.recipes import Material

TABLES = Path(__file__).resolve().parents[3] / "rust/core/models/keyphrase"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    action = parser.add_mutually_exclusive_group()
    action.add_argument("--evaluate", action="store_true", help="print scores on held-out documents, and write nothing")
    action.add_argument("--common", action="store_true", help="write only the table of common terms")
    arguments = parser.parse_args()
    if arguments.common:
        import keyphrases_common

        (TABLES / "common.bin").write_bytes(keyphrases_common.tables())
    elif arguments.evaluate:
        report(Material(arguments.data, FOLDS), arguments.data)
    else:
        material = Material(arguments.data, FOLDS)
        for name in material.examples:
            (TABLES / f"{name}.model").write_bytes(material.fit(name))


if __name__ == "__main__":
    main()
