"""Every error that xulase raises. Each is also the built-in that a caller would expect."""


class XulaseError(Exception):
    """The base of all xulase errors."""

    document: int | None = None
    """The index of the text that caused it, when several were given."""


class OptionError(XulaseError, ValueError):
    """An option has a value that it cannot take."""


class OptionTypeError(OptionError, TypeError):
    """An option has a value of the wrong type."""


class InputTypeError(XulaseError, TypeError):
    """An argument has the wrong type, such as bytes or None in place of text."""


class LimitError(XulaseError, ValueError):
    """The input is past a stated limit."""


class FormatError(XulaseError, ValueError):
    """A file is damaged, encrypted, unsupported, or holds no text."""


class FileAccessError(XulaseError, OSError):
    """A file cannot be opened, read or written."""


class _NotFoundError(FileAccessError, FileNotFoundError):
    pass


class _PermissionError(FileAccessError, PermissionError):
    pass


class _IsFolderError(FileAccessError, IsADirectoryError):
    pass


def access_error(message: str, cause: OSError) -> FileAccessError:
    """Our error for one of the system's, of the same built-in kind and with the same errno."""
    kinds = (_NotFoundError, _PermissionError, _IsFolderError)
    error = next((kind for kind in kinds if isinstance(cause, kind.__bases__[1])), FileAccessError)(message)
    error.errno = cause.errno
    return error


class MissingExtraError(XulaseError, ImportError):
    """A feature needs an optional dependency that is not installed."""


def how_to_install(extra: str) -> str:
    """xulase is not on PyPI, where its name would fetch nothing or a stranger's package."""
    return f'in your clone of xulase, run: pip install ".[{extra}]"'


class InternalError(XulaseError, RuntimeError):
    """A fault in xulase itself."""


class XulaseWarning(UserWarning):
    """The result stands, but lacks something that the caller would expect; the message says why."""
