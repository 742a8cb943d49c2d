"""Starts uvicorn."""

import multiprocessing
import os
import signal
import socket
import threading
import warnings
from collections.abc import Callable
from functools import partial

import uvicorn
from fastapi import FastAPI
from uvicorn.supervisors import Multiprocess

from ..errors import XulaseWarning, access_error
from .app import create_app
from .settings import Settings

_SHUTDOWN_SECONDS = 3


def run(settings: Settings, announce: Callable[[str], None]) -> None:
    """Serves until it is interrupted. `announce` gets the page's address once connections are accepted."""
    config = uvicorn.Config(
        partial(_app_of_process, settings),
        factory=True,
        workers=settings.processes,
        ws="none",
        access_log=False,
        log_level="error",
        server_header=False,
        proxy_headers=False,
        timeout_graceful_shutdown=_SHUTDOWN_SECONDS,
    )
    with _listen(settings.host, settings.port, config.backlog) as listener:
        host = f"[{settings.host}]" if ":" in settings.host else settings.host
        announce(f"http://{host}:{listener.getsockname()[1]}/")
        if settings.processes == 1:
            uvicorn.Server(config).run([listener])
        else:
            Multiprocess(config, sockets=[listener]).run()


def _listen(host: str, port: int, backlog: int) -> socket.socket:
    try:
        return socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET, backlog=backlog
        )
    except OSError as error:
        cause = (error.strerror or str(error)).partition(" (")[0].lower()
        raise access_error(
            f"cannot listen on {host}, port {port}: {cause}; try another --port or --host", error
        ) from None


def _app_of_process(settings: Settings) -> FastAPI:
    """A process whose parent was killed stops too, or it would keep the port."""
    if parent := multiprocessing.parent_process():

        def follow_parent() -> None:
            parent.join()
            os.kill(os.getpid(), signal.SIGTERM)

        threading.Thread(target=follow_parent, daemon=True).start()
    warnings.simplefilter("ignore", XulaseWarning)  # they are about what someone reads
    return create_app(settings)
