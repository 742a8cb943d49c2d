"""The templates, with the style and script that a report carries inside it."""

from base64 import b64encode
from functools import cache
from hashlib import sha256
from importlib.resources import files
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup


@cache
def environment(package: str) -> Environment:
    """For the folder `templates` of a package."""
    loader = PackageLoader(package)
    return Environment(loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)


@cache
def macros(template: str) -> Any:
    style, script = asset("page.css"), asset("page.js")
    script_hash = b64encode(sha256(script.encode()).digest()).decode()
    environment(__package__).globals.update(style=Markup(style), script=Markup(script), script_hash=script_hash)
    return environment(__package__).get_template(template).module


def asset(name: str) -> str:
    # Read as text, so that lines end as they do in what a browser hashes, however the file was checked out.
    return (files(__package__) / "templates" / name).read_text("utf-8")
