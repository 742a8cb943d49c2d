"""Estimates the tables of the Uyghur stemmer from word counts, running text and a treebank."""

from training.data import Data
from training.uyghur.classes import classify
from training.uyghur.evidence import gather
from training.uyghur.model import Model
from training.uyghur.ranker import choose
from training.uyghur.readings import enumerate_readings
from training.uyghur.tables import encode


def tables(data: Data) -> dict[str, bytes]:
    evidence = gather(data)
    readings = enumerate_readings(evidence.counts)
    posterior = choose(readings, evidence)
    model = Model(readings, posterior, classify(readings, posterior, evidence))
    stems, endings = model.stems(), model.endings()
    print(f"{len(readings.words)} words gave {len(stems)} stem shapes and {len(endings)} endings")
    return {f"uyghur/{name}": table for name, table in encode(stems, endings).items()}
