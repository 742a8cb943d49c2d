"""Writes a file whole or not at all."""

import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import BinaryIO

from .errors import FileAccessError, access_error


@contextmanager
def replacing(path: str, buffer_bytes: int = -1) -> Iterator[BinaryIO]:
    """A file that takes the place of `path`, and its permissions, only if the block ends without an error."""
    if not os.path.basename(path):
        raise FileAccessError(f"cannot write {path}: give the name of a file, not of a folder")
    target = os.path.realpath(path)
    temporary = os.path.join(os.path.dirname(target), f".xulase-{os.urandom(6).hex()}.part")
    try:
        if os.path.exists(path) and not os.path.isfile(path):  # a device or a pipe is written to, never replaced
            with open(path, "wb", buffer_bytes) as file:
                yield file
            return
        with open(temporary, "xb", buffer_bytes) as file:
            with suppress(FileNotFoundError):
                os.chmod(temporary, stat.S_IMODE(os.stat(target).st_mode))
            yield file
            file.flush()
            os.fsync(file.fileno())
        os.replace(temporary, target)
    except (FileAccessError, BrokenPipeError):
        raise
    except OSError as error:
        raise access_error(f"cannot write {path}: {(error.strerror or str(error)).lower()}", error) from error
    finally:
        with suppress(OSError):
            os.remove(temporary)
