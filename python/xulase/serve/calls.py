"""From the bytes of a request to the bytes of its reply. The same code runs in the server and in a worker."""

import traceback
import warnings
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache, partial
from typing import Any, NamedTuple, TypeVar

import msgspec

from .._engine.model import Model
from ..document import Document
from ..errors import InternalError, XulaseError, XulaseWarning
from ..readers import read, suffix_of
from . import forms, view
from .fields import FILE_FIELDS, TEXT_FIELDS, Options
from .operations import OPERATIONS, Operation
from .problems import Refusal, Reply, refusal

T = TypeVar("T")

# Requests below these sizes are a few milliseconds of work, less than the trip to a worker is worth.
_QUICK_TEXT_BYTES = 256_000
_QUICK_VIEW_BYTES = 16_000


class Call(NamedTuple):
    """A request, as it travels to a worker. `model_file` is the server's own setting."""

    path: str
    language: str
    content_type: str
    body: bytes
    model_file: str | None

    @property
    def model(self) -> Model | None:
        return None if self.model_file is None else _loaded_model(self.model_file)


_loaded_model = cache(Model.load)


class Route(NamedTuple):
    """A body under `quick_bytes` needs no worker."""

    path: str
    run: Callable[[Call], object]
    quick_bytes: int = 0
    operation: Operation | None = None
    fields: type[Options] | None = None


def answer(call: Call) -> Reply:
    path, language = call.path, call.language
    try:
        return Reply(200, msgspec.json.encode(ROUTES[path].run(call)))
    except Refusal as error:
        return error.reply(language)
    except msgspec.ValidationError as error:
        return Refusal("invalid", str(error)).reply(language)
    except MemoryError:
        return Refusal("reader_stopped", "out of memory").reply(language)
    except Exception as error:
        if isinstance(error, XulaseError) and not isinstance(error, InternalError):
            return refusal(error).reply(language)
        # The message may quote the text, and the reply is logged, so it has only the error's type and place.
        place = traceback.extract_tb(error.__traceback__)[-1]
        return Refusal("internal", f"{type(error).__name__} in {place.name}, line {place.lineno}").reply(language)


def _json(body: bytes, fields: type[T]) -> T:
    try:
        return msgspec.json.decode(body, type=fields)
    except msgspec.ValidationError:
        raise
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Refusal("malformed", str(error)) from None


def _upload(call: Call, fields: type[Options]) -> tuple[Document, Any, list[str]]:
    """The file, the other fields, and what the reader said of parts that it had to leave out."""
    form = forms.parse(call.content_type, call.body)
    options: Any = msgspec.convert(forms.values(form, fields), fields, strict=False)
    form.file.name = f"file{suffix_of(form.file_name)}"  # of the sender's name, only the format is wanted
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", XulaseWarning)
        document = read(form.file, format=options.format, encoding=options.encoding)
    return document, options, [str(warning.message) for warning in caught if warning.category is XulaseWarning]


def _run(operation: Operation, document: Document, request: Any, model: Model | None) -> dict[str, Any]:
    options = {name: getattr(request, name) for name in operation.options.__struct_fields__}
    if options.get("title") is not None:
        document = replace(document, title=options["title"])
    return operation.run(document, operation.options(**options), model)


def _on_text(operation: Operation, fields: type[Options], call: Call) -> object:
    request: Any = _json(call.body, fields)
    return _run(operation, Document(request.text), request, call.model)


def _on_file(operation: Operation, fields: type[Options], call: Call) -> object:
    document, request, omissions = _upload(call, fields)
    return _run(operation, document, request, call.model) | ({"warnings": omissions} if omissions else {})


def _open(fields: type[Options], call: Call) -> object:
    document, _, omissions = _upload(call, fields)
    return {"document": document, "warnings": omissions}


def _extended(name: str, options: type[Options], fields: list[Any]) -> type[Options]:
    return msgspec.defstruct(name, fields, bases=(options,), kw_only=True)  # type: ignore[return-value]


def _routes() -> Iterator[Route]:
    for operation in OPERATIONS:
        path, name = f"/v1/{operation.name}", operation.name.title()
        if operation.takes_text:
            fields = _extended(f"{name}Text", operation.options, TEXT_FIELDS)
            yield Route(path, partial(_on_text, operation, fields), _QUICK_TEXT_BYTES, operation, fields)
        fields = _extended(f"{name}File", operation.options, FILE_FIELDS)
        yield Route(f"{path}/file", partial(_on_file, operation, fields), 0, operation, fields)
    yield Route("/page/open", partial(_open, _extended("AnyFile", Options, FILE_FIELDS)))
    yield Route("/page/view", lambda call: view.shown(_json(call.body, view.Choices), call.model), _QUICK_VIEW_BYTES)
    yield Route("/page/report", lambda call: view.saved(_json(call.body, view.Choices), call.model), _QUICK_VIEW_BYTES)


ROUTES = {route.path: route for route in _routes()}
