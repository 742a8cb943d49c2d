"""One line on standard error that says what a long fit is doing."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from tqdm import tqdm

Report = Callable[[str], object]
_SECONDS_BEFORE_SHOWN = 1.0


@contextmanager
def reporter(progress: bool | Report | None) -> Iterator[Report]:
    """With `None`, the line is shown only on a terminal."""
    if callable(progress):
        yield progress
        return
    hidden = None if progress is None else not progress
    with tqdm(
        bar_format="{desc} [{elapsed}]", disable=hidden, delay=_SECONDS_BEFORE_SHOWN, miniters=1, leave=False
    ) as line:

        def report(step: str) -> None:
            line.set_description_str(step, refresh=False)
            line.update()

        yield report
