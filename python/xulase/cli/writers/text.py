"""Plain text: a sentence or a phrase a line, under its source's name if there are several."""

from ..console import harmless, one_line
from ..inputs import Inputs
from ..output import Output
from .base import Results, View


def write(format: str, results: Results, view: View, inputs: Inputs, output: Output) -> None:
    is_headed = not inputs.is_one_document
    gap = ""
    for item, result in results:
        heading = f"{gap}==> {one_line(item.name)} <==\n" if is_headed else ""
        if result is None:
            body = ""
        elif view.keeps_layout:
            body = harmless(result) + ("\n" if result and not result.endswith("\n") else "")
        else:
            body = "".join(one_line(line) + "\n" for line in view.lines(result))
        output.write_text(heading + body)
        gap = "\n"
