"""Reads many documents on all cores. Part of each reader is Python, so only processes help."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from typing import TypeVar

from ..errors import FileAccessError

Task = TypeVar("Task")
Result = TypeVar("Result")

_BATCHES_A_WORKER = 4


@contextmanager
def prefetched(
    function: Callable[[Task], Result], batches: Sequence[list[Task]], workers: int
) -> Iterator[Iterator[Result]]:
    """`function` of each task, in order, and never far ahead of the reader."""
    # Forking is unsafe here: the core's threads are already running.
    context = multiprocessing.get_context("spawn")
    pool = ProcessPoolExecutor(workers, context, _serve_parent)

    def results() -> Iterator[Result]:
        waiting: deque[Future[list[Result]]] = deque()
        try:
            for batch in batches:
                with _interrupts_held():
                    waiting.append(pool.submit(_apply, function, batch))
                if len(waiting) > workers * _BATCHES_A_WORKER:
                    yield from waiting.popleft().result()
            while waiting:
                yield from waiting.popleft().result()
        except BrokenProcessPool as error:
            raise FileAccessError("a reading process was ended, perhaps for lack of memory; try --threads 1") from error

    try:
        yield results()
    finally:
        for worker in multiprocessing.active_children():
            worker.terminate()
        pool.shutdown()


def _serve_parent() -> None:
    """A worker leaves Ctrl-C to its parent, and ends with it, even if that is killed outright."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def end_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=end_with_parent, daemon=True).start()


def _apply(function: Callable[[Task], Result], batch: list[Task]) -> list[Result]:
    return [function(task) for task in batch]


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A worker started in here inherits the hold, so Ctrl-C cannot make it print a traceback while it loads."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
