"""Shares batches of work among processes, and gives their results in order."""

import _thread
import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from multiprocessing.connection import wait
from typing import Any, TypeVar

from mwp_allennlp import terminal

_Batch = TypeVar("_Batch")
_Result = TypeVar("_Result")

_BATCHES_AHEAD = 3  # for each worker, so that one slow batch leaves no worker idle

# In a worker: whether it has a batch in hand, and whether its parent still wants results.
_is_working = False
_is_dismissed = False


def map_in_workers(
    work: Callable[[_Batch], _Result], batches: Iterator[_Batch], count: int
) -> Generator[_Result, None, None]:
    """
    `map(work, batches)` in `count` processes, with only a few batches held at a time. If a worker dies, or none can
    start, this process does what is left. Closing the iterator stops the workers.
    """
    waiting: deque[_Batch] = deque()  # read, and not yet answered
    futures: deque[Future[_Result]] = deque()
    read_error: list[Exception] = []

    def readable() -> Iterator[_Batch]:
        try:
            yield from batches
        except Exception as error:  # it is raised in its turn, after the results that come before it
            read_error.append(error)

    def oldest() -> _Result:
        result = futures.popleft().result()
        waiting.popleft()
        return result

    unread = readable()
    try:
        with _pool(count) as pool:
            for batch in unread:
                waiting.append(batch)
                with _starting_workers():
                    futures.append(pool.submit(_work_until_dismissed, work, batch))
                while futures and (futures[0].done() or len(futures) >= count * _BATCHES_AHEAD):
                    yield oldest()
            while futures:
                yield oldest()
    except BrokenProcessPool:
        terminal.warn("mwp: a worker process stopped or could not start, so the rest is done in one process")
        yield from map(work, waiting)
        yield from map(work, unread)
    if read_error:
        raise read_error[0]


@contextmanager
def _pool(count: int) -> Iterator[ProcessPoolExecutor]:
    # Workers are spawned on every system: a fork is unsafe once ONNX Runtime or the tokenizer has started a thread.
    context = multiprocessing.get_context("spawn")
    try:
        their_end, our_end = context.Pipe(duplex=False)
        pool = ProcessPoolExecutor(count, context, initializer=_start_worker, initargs=(their_end,))
    except (OSError, NotImplementedError) as error:  # some sandboxes have no semaphores
        raise BrokenProcessPool from error
    with their_end, pool, our_end:  # our end closes first, which dismisses the workers
        yield pool


@contextmanager
def _starting_workers() -> Iterator[None]:
    """Holds back Ctrl-C, where the system can. A worker inherits that, so it prints no traceback as it starts."""
    held = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT]) if hasattr(signal, "pthread_sigmask") else None
    try:
        yield
    except OSError as error:
        raise BrokenProcessPool from error
    finally:
        if held is not None:
            signal.pthread_sigmask(signal.SIG_SETMASK, held)


def _start_worker(parent_pipe: Any) -> None:
    signal.signal(signal.SIGINT, _drop_batch)
    threading.Thread(target=_watch_parent, args=(parent_pipe,), daemon=True).start()


def _watch_parent(parent_pipe: Any) -> None:
    """Nothing is sent on the pipe. It closes when the parent wants no more, or is killed."""
    global _is_dismissed
    wait([parent_pipe])
    _is_dismissed = True
    _thread.interrupt_main()
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _drop_batch(*_: object) -> None:
    """Only work is interrupted: a worker that stopped halfway through sending a result would hang the pool."""
    if _is_dismissed and _is_working:
        raise KeyboardInterrupt


def _work_until_dismissed(work: Callable[[_Batch], _Result], batch: _Batch) -> _Result:
    global _is_working
    try:
        _is_working = True
        _drop_batch()
        return work(batch)
    finally:
        _is_working = False
