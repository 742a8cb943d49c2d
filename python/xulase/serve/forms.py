"""Parses an uploaded form in memory. The framework's parser would spool a large file to disk."""

from collections import defaultdict
from io import BytesIO
from typing import NamedTuple

import msgspec
from python_multipart.exceptions import FormParserError
from python_multipart.multipart import Field, File, FormParser, parse_options_header

from .fields import Options
from .problems import Refusal

_LIMITS = {"MAX_MEMORY_FILE_SIZE": float("inf"), "MAX_FIELDS": 10_000}


class Form(NamedTuple):
    file: BytesIO
    file_name: str
    fields: dict[str, list[str]]


def parse(content_type: str, body: bytes) -> Form:
    """Fields that were left empty are left out."""
    kind, parameters = parse_options_header(content_type)
    if kind != b"multipart/form-data":
        raise Refusal("malformed", "send multipart/form-data, with the file in the field `file`")
    fields: list[Field] = []
    files: list[File] = []
    values = defaultdict(list)
    try:
        parser = FormParser(
            kind.decode(), fields.append, files.append, boundary=parameters.get(b"boundary"), config=_LIMITS
        )
        parser.write(body)
        parser.finalize()
        for field in fields:
            if field.value:
                values[(field.field_name or b"").decode()].append(field.value.decode())
    except (FormParserError, ValueError) as error:
        raise Refusal("malformed", f"a damaged form: {str(error)[:200]}") from None
    if [file.field_name for file in files] != [b"file"]:
        raise Refusal("invalid", "send one file, in the field `file`")
    file = files[0].file_object
    assert isinstance(file, BytesIO)
    file.seek(0)
    return Form(file, (files[0].file_name or b"").decode(errors="replace"), values)


def values(form: Form, fields: type[Options]) -> dict[str, object]:
    """A field that is a list is given once for each of its items."""
    lists = {field.name for field in msgspec.structs.fields(fields) if "list[" in repr(field.type)}
    return {name: given if name in lists or len(given) > 1 else given[0] for name, given in form.fields.items()}
