"""Runs files and long texts in other processes, so that one that hangs or crashes costs only its own request."""

import asyncio
import faulthandler
import os
import pickle
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TypeVar

from .problems import Refusal
from .settings import Settings

T = TypeVar("T")

# The server's own search path replaces the worker's, which would start with the current folder.
_PROGRAM = f"import sys; sys.path[:] = sys.argv[2:]; from {__name__} import work; work(int(sys.argv[1]))"
_GRACE_SECONDS = 5


class Workers:
    """A few processes, started when first needed, and a short queue before them."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._turns = asyncio.Semaphore(settings.workers)
        self._idle: list[_Worker] = []
        self._admitted = 0

    @contextmanager
    def place(self) -> Iterator[None]:
        """A place in the queue. It is taken before an upload is read, which bounds the memory that uploads hold."""
        if self._admitted >= self._settings.workers + self._settings.max_waiting:
            raise Refusal("busy", f"{self._settings.max_waiting} requests are already waiting")
        self._admitted += 1
        try:
            yield
        finally:
            self._admitted -= 1

    async def run(self, job: Callable[[], T]) -> T:
        """`job` and its result must be picklable."""
        seconds = self._settings.max_seconds
        try:
            await asyncio.wait_for(self._turns.acquire(), seconds)
        except asyncio.TimeoutError:
            raise Refusal("busy", f"no worker was free within {seconds:g} seconds") from None
        try:
            return await self._run(job, seconds)
        except asyncio.TimeoutError:
            raise Refusal("timeout", f"the limit is {seconds:g} seconds") from None
        except (EOFError, OSError, pickle.UnpicklingError):
            raise Refusal("reader_stopped", f"the memory limit is {self._settings.max_memory:,} MB") from None
        finally:
            self._turns.release()

    async def _run(self, job: Callable[[], T], seconds: float) -> T:
        self._idle = [worker for worker in self._idle if worker.is_alive()]
        worker = self._idle.pop() if self._idle else _Worker(self._settings.max_memory)
        try:
            result = await asyncio.wait_for(asyncio.to_thread(worker.do, job, seconds), seconds)
        except BaseException:
            worker.end()
            raise
        self._idle.append(worker)
        return result

    def close(self) -> None:
        while self._idle:
            self._idle.pop().end()


class _Worker:
    def __init__(self, megabytes: int) -> None:
        # Parsers write warnings that quote the text, so a worker has no standard error.
        self._process = subprocess.Popen(
            [sys.executable, "-c", _PROGRAM, str(megabytes), *sys.path],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )

    def is_alive(self) -> bool:
        return self._process.poll() is None

    def do(self, job: Callable[[], T], seconds: float) -> T:
        jobs, results = self._process.stdin, self._process.stdout
        assert jobs is not None
        assert results is not None
        pickle.dump((job, seconds), jobs)
        jobs.flush()
        result: T = pickle.load(results)
        return result

    def end(self) -> None:
        self._process.kill()
        self._process.wait()


def work(megabytes: int) -> None:
    """A worker's life. It ends with the server, whose end of the pipe then closes."""
    results = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # whatever a library prints must not get among the results
    _confine(megabytes)
    while sys.stdin.buffer.peek(1):  # type: ignore[union-attr]
        job, seconds = pickle.load(sys.stdin.buffer)
        # If the server is gone, nobody else would stop a job that hangs.
        faulthandler.dump_traceback_later(seconds + _GRACE_SECONDS, exit=True)
        pickle.dump(job(), results)
        results.flush()
        faulthandler.cancel_dump_traceback_later()
        del job


def _confine(megabytes: int) -> None:
    if sys.platform == "win32":
        return
    import resource

    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # a core dump would store the text
    with suppress(ValueError):  # a lower limit is already in force
        resource.setrlimit(resource.RLIMIT_DATA, (megabytes * 1_000_000,) * 2)
