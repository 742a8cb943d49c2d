"""The `xulase` command. Exit status: 0 done, 1 an input failed, 2 wrong usage."""

import gc
import signal
import sys
from importlib import import_module
from typing import NoReturn

import click

from .. import __version__
from ..errors import OptionError, XulaseError
from .console import say

_COMMANDS = ["summarize", "outline", "keyphrases", "digest", "convert", "index", "evaluate", "train", "serve"]
# As a shell reports a program that SIGINT or SIGPIPE ended.
_INTERRUPTED = 130
_PIPE_CLOSED = 141


class _Commands(click.Group):
    """Imports only the command that is run."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return _COMMANDS

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        name = "summarize" if cmd_name == "summarise" else cmd_name
        return import_module(f".{name}", __name__).command if name in _COMMANDS else None

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if self.get_command(ctx, args[0]) is None and not ctx.resilient_parsing:
            ctx.fail(f"no command {args[0]!r}; choose from {', '.join(_COMMANDS)}")
        return super().resolve_command(ctx, args)

    def invoke(self, ctx: click.Context) -> None:
        try:
            super().invoke(ctx)
        except OptionError as error:
            _stop(2, str(error))
        except XulaseError as error:
            _stop(1, str(error))
        except KeyboardInterrupt:
            _stop(_INTERRUPTED)
        except BrokenPipeError:
            _stop(_PIPE_CLOSED)
        except OSError as error:
            _stop(1, error.strerror or str(error))
        except RecursionError:
            _stop(1, "a row is nested too deeply to be rewritten; use --format jsonl")
        except MemoryError:
            _stop(1, "out of memory")


def _stop(status: int, message: str | None = None) -> NoReturn:
    if message:
        say(message)
    raise click.exceptions.Exit(status)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110})
@click.version_option(__version__, message="xulase %(version)s")
def xulase() -> None:
    """Extractive summaries and keyphrases, for Uyghur first."""


def main() -> None:
    # Unwinding, unlike the default for these signals, removes an unfinished output file. `nohup` ignores one of them.
    for number in (signal.SIGTERM, getattr(signal, "SIGHUP", signal.SIGTERM)):
        if signal.getsignal(number) == signal.SIG_DFL:
            signal.signal(number, lambda number, _: sys.exit(128 + number))
    if hasattr(sys.stderr, "reconfigure"):
        sys.stderr.reconfigure(encoding="utf-8", errors="backslashreplace")
    # Searching the imported modules for garbage, while they load and again at exit, is a fifth of a short run.
    gc.freeze()
    gc.set_threshold(50_000)
    try:
        xulase(prog_name="xulase")
    finally:
        gc.freeze()
