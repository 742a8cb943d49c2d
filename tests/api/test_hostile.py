"""Hostile shapes finish, within a cap on memory. The cap on time only tells linear from quadratic."""

import subprocess
import sys
from pathlib import Path

import pytest

from hostile import SHAPES

pytest.importorskip("resource")

PROGRAM = """
import resource, sys
resource.setrlimit(resource.RLIMIT_CPU, (120, 120))
resource.setrlimit(resource.RLIMIT_DATA, (800 << 20, 800 << 20))

import xulase
from hostile import SHAPES

text = SHAPES[sys.argv[1]](2_000_000)
for method in ("auto", "semantic", "subtheme", "lexrank", "lead"):
    assert bool(xulase.summarize(text, 3, method=method).sentences) == bool(text.strip())
    assert len(xulase.summarize(text, words=50, method=method).text.split()) <= 50
    part = text[:400_000]
    assert bool(xulase.summarize(part, ratio=0.5, method=method, query="river").text) == bool(part.strip())
for method in ("auto", "semantic"):
    found = [phrase.text.lower() for phrase in xulase.keyphrases(text, method=method)]
    assert len(found) <= 10 and (found or "river" not in text)
assert len(xulase.summarize_together([part, part[1:]], words=100).text.split()) <= 100
assert len(xulase.Corpus.build([part], threads=1).phrases(10)) <= 10
"""


@pytest.mark.parametrize("shape", SHAPES)
def test_hostile_shape(shape):
    program = f"import sys; sys.path.append({str(Path(__file__).parents[1])!r})\n{PROGRAM}"
    result = subprocess.run([sys.executable, "-c", program, shape], capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stderr
