"""`xulase serve`"""

from typing import Any

import click

from .._engine.batch import worker_count
from ..errors import MissingExtraError, how_to_install
from ..serve.settings import Settings
from . import options as shared
from .console import say
from .page_language import page_language_option

_COUNT = click.IntRange(1)
# Each takes about 70 MB, and one person needs few.
_MOST_DEFAULT_PROCESSES = 4


def _setting(name: str, metavar: str, kind: Any, help: str) -> shared.Decorator:
    default = getattr(Settings, name.removeprefix("--").replace("-", "_"))
    return click.option(name, type=kind, metavar=metavar, default=default, show_default=True, help=help)


@click.command("serve")
@_setting("--host", "ADDRESS", str, "The address to listen on. 0.0.0.0 lets other machines in.")
@_setting("--port", "N", click.IntRange(0, 65535), "0 takes any free port.")
@click.option("--allow-host", "allowed_hosts", multiple=True, metavar="NAME", help="Also answer under this name.")
@page_language_option
@shared.model_option
@click.option(
    "--processes", type=_COUNT, metavar="N", help="Processes that take requests. By default, one a core, up to 4."
)
@_setting("--workers", "N", _COUNT, "Files and long texts that each process works on at once.")
@_setting("--max-waiting", "N", click.IntRange(0), "Those that may wait for them.")
@_setting("--max-megabytes", "N", _COUNT, "The largest request.")
@_setting("--max-seconds", "N", click.FloatRange(0.1, 86_400), "The longest upload, wait, or work on one request.")
@_setting("--max-memory", "MB", click.IntRange(200, 10**7), "The most memory for one file or long text.")
def command(processes: int | None, **settings: Any) -> None:
    """Start a page for readers and a JSON API for programs.

    Texts and file names are neither stored nor logged. Ctrl-C stops it.
    """
    try:
        from ..serve.server import run
    except ImportError as error:
        raise MissingExtraError(f"the server needs an extra; {how_to_install('serve')}") from error
    shared.model(settings)  # a damaged one is refused now, not at each request
    processes = processes or min(worker_count(None), _MOST_DEFAULT_PROCESSES)
    run(Settings(processes=processes, **settings), lambda address: say(f"serving at {address} (Ctrl-C stops it)"))
