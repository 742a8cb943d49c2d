"""Where results go: standard output, or a file that appears whole or not at all."""

import os
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import BinaryIO

from ..errors import FileAccessError, FormatError, OptionError
from ..files import replacing
from .console import Console
from .inputs import Inputs
from .sources import identity

_BUFFER_BYTES = 1 << 18
_CONTROLS = rb"[\0-\x08\x0b\x0c\x0e-\x1f\x7f]|\r(?!\n)|\xc2[\x80-\x9f]|\xe2\x80[\xaa-\xae]|\xe2\x81[\xa6-\xa9]"


class Output:
    def __init__(self, file: BinaryIO, path: str | None, console: Console) -> None:
        self.file = file
        self.path = path
        self._console = console
        self._is_marked = False
        self._is_terminal = file.isatty()

    def write(self, data: bytes) -> None:
        if self._is_terminal:
            self._console.hide_progress()
            self.file.write(re.sub(_CONTROLS, lambda found: b"\\u%04x" % ord(found[0].decode()), data))
            self.file.flush()
        else:
            self.file.write(data)

    def write_all(self, pieces: Iterable[bytes]) -> None:
        write = self.write if self._is_terminal else self.file.write
        for piece in pieces:
            write(piece)

    def mark_as_utf8(self) -> None:
        """Starts a file with the byte-order mark by which Excel knows UTF-8."""
        if self.path and not self._is_marked:
            self._is_marked = True
            self.write_text("\ufeff")

    def write_text(self, text: str) -> None:
        # A lone surrogate, which JSON can hold, is written as JSON would escape it.
        self.write(text.encode(errors="backslashreplace"))


def protect_inputs(path: str | None, inputs: Inputs, others: Iterable[str | None] = ()) -> None:
    target = identity(1 if path is None else path)
    read = [source.identity for source in inputs.sources.files] + [identity(other) for other in others if other]
    if target is not None and target in read:
        raise OptionError(f"{path or 'standard output'} is also an input; write to another file")
    if path is not None and not os.path.isdir(os.path.dirname(os.path.realpath(path))):
        raise FileAccessError(f"cannot write {path}: its folder does not exist")


def protect_old_output(path: str, inputs: Inputs) -> None:
    """Ends the command before a result that is plainly not whole takes the place of an earlier one."""
    if os.path.isfile(path) and os.path.getsize(path):
        if inputs.has_broken_off and inputs.successes:
            raise FormatError(f"{path} stays as it was, since an input breaks off; remove it to get what can be read")
        if not inputs.successes and not inputs.console.failures:
            raise FormatError(f"{path} stays as it was, since the input holds no text")
    if inputs.console.failures and not inputs.successes:
        sys.exit(1)


@contextmanager
def open_output(path: str | None, inputs: Inputs, others: Iterable[str | None] = ()) -> Iterator[Output]:
    """A file that is already at `path` stays as it is if the inputs give nothing, or break off."""
    path = None if path == "-" else path
    protect_inputs(path, inputs, others)
    if path is None:
        with open(1, "wb", _BUFFER_BYTES, closefd=False) as stream:
            yield Output(stream, None, inputs.console)
        return
    with replacing(path, _BUFFER_BYTES) as file:
        yield Output(file, path, inputs.console)
        protect_old_output(path, inputs)
