"""Opens a file in one of our own formats."""

import os
from collections.abc import Callable
from typing import TypeVar

from ..document import require_path
from ..errors import FormatError, access_error

T = TypeVar("T")


def load(path: str | os.PathLike[str], magic: bytes, parse: Callable[[bytes], T]) -> T:
    name = require_path(path)
    try:
        with open(name, "rb") as file:
            # A foreign file is refused by its first bytes, however large it is.
            start = file.read(len(magic))
            return parse(start + file.read() if start == magic else start)
    except OSError as error:
        raise access_error(f"{name}: {str(error.strerror).lower()}", error) from error
    except FormatError as error:
        raise FormatError(f"{name}: {error}") from None
