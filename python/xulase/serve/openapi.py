"""The API's OpenAPI schema, from the types that check its requests."""

from collections import defaultdict
from functools import cache
from typing import Any, TypedDict

import msgspec

from .. import __version__
from .calls import ROUTES
from .problems import STATUSES

_FILE = {"type": "string", "format": "binary", "description": "A document in any format that xulase reads."}


class Problem(TypedDict):
    """A code, the cause in the language that Accept-Language asks for, and details in English."""

    error: str
    message: str
    detail: str


@cache
def schema() -> dict[str, Any]:
    routes = [(route.path, route.operation, route.fields) for route in ROUTES.values() if route.operation]
    types = [Problem, *(kind for _, operation, fields in routes for kind in (fields, operation.reply))]
    (problem, *shapes), components = msgspec.json.schema_components(types, ref_template="#/components/schemas/{name}")
    codes = defaultdict(list)
    for code, status in STATUSES.items():
        codes[str(status)].append(code)
    refusals = {status: _response(", ".join(names), problem) for status, names in codes.items()}

    paths = {}
    for (path, operation, _), request, reply in zip(routes, shapes[::2], shapes[1::2], strict=True):
        takes_file = path.endswith("/file")
        if takes_file:
            form = components[request["$ref"].rpartition("/")[2]]
            form["properties"] = {"file": _FILE, **form["properties"]}
            form["required"].append("file")
        content = {"multipart/form-data" if takes_file else "application/json": {"schema": request}}
        paths[path] = {
            "post": {
                "operationId": operation.name + "_file" * takes_file,
                "summary": operation.about,
                "requestBody": {"required": True, "content": content},
                "responses": {"200": _response(operation.about, reply), **refusals},
            }
        }
    info = {"title": "xulase", "version": __version__, "description": "Extractive summaries and keyphrases."}
    return {"openapi": "3.1.0", "info": info, "paths": paths, "components": {"schemas": components}}


def _response(description: str, shape: dict[str, Any]) -> dict[str, Any]:
    return {"description": description, "content": {"application/json": {"schema": shape}}}
