"""What crosses between Python and Rust: strings that hold no characters, and panics."""

import numpy as np
import pytest

import xulase
from xulase import _core


def test_a_panic_is_an_error_that_keeps_its_message():
    too_small_for_three_rows = np.zeros(1)
    with pytest.raises(xulase.errors.InternalError, match=r"please report it \(range end index 3 out of range"):
        _core.maximum_spanning_tree(too_small_for_three_rows, 3)
    assert xulase.summarize("Rain fell.").text == "Rain fell."


@pytest.mark.parametrize("point", [0xD800, 0x11_0000, 0xFFFF_FFFF])
def test_a_code_point_that_is_no_character_counts_as_one_replacement(point):
    points = np.array([*map(ord, "Rain 😀 "), point, *map(ord, " fell. Rivers rose.")], np.uint32)
    try:
        text = points.view(f"U{len(points)}").item()
    except (SystemError, ValueError):
        pytest.skip("this NumPy makes no such string")
    assert _core.uyghur_convert(text, "latin") == "Rain 😀 \ufffd fell. Rivers rose."
    assert [span for _, *span in xulase.Summarizer().engine.sentences((text,))] == [[0, 14], [15, 27]]
