"""Child processes that cannot outlive their test."""

import signal
import subprocess
from contextlib import contextmanager

PATIENCE = 60


@contextmanager
def started(command, **options):
    """A process that heeds Ctrl-C and a hang-up even if the suite ignores them, as it does in a background job."""

    def heed_signals():
        for number in (signal.SIGINT, signal.SIGHUP):
            signal.signal(number, signal.SIG_DFL)

    with subprocess.Popen(command, preexec_fn=heed_signals, **options) as process:
        try:
            yield process
        finally:
            process.kill()
