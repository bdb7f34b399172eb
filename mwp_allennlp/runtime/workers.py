"""
Shares batches of work among processes, and gives their results in order.

The workers are plain subprocesses. Those of `multiprocessing` would run the caller's script again, and its pools
cannot be stopped in the middle of a batch.
"""

import os
import pickle
import subprocess
import sys
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, suppress
from queue import SimpleQueue
from typing import IO, Any, TypeVar, cast

from mwp_allennlp.errors import MwpError
from mwp_allennlp.runtime.process_settings import tune_process

_Batch = TypeVar("_Batch")
_Result = TypeVar("_Result")

_BATCHES_AHEAD = 3  # for each worker, so that one slow batch leaves no worker idle
# A worker imports from where its parent does, and not from the current folder.
_PROGRAM = f"import sys; sys.path[:] = sys.argv[1:]; from {__name__} import serve; serve()"
_ADVICE = "--jobs 1 does without workers"


def map_in_workers(
    work: Callable[[_Batch], _Result], batches: Iterator[_Batch], count: int
) -> Generator[_Result, None, None]:
    """
    `map(work, batches)` in `count` processes, each with its own copy of `work`. Only a few batches are held at a time.
    Raises MwpError if a worker dies. Closing the iterator stops the workers at once.
    """
    idle: SimpleQueue[_Worker] = SimpleQueue()

    def ask(batch: _Batch) -> _Result:
        worker = idle.get()
        try:
            return worker.ask(batch)
        finally:
            idle.put(worker)

    with ExitStack() as stack:
        threads = ThreadPoolExecutor(count)
        stack.callback(threads.shutdown, cancel_futures=True)
        for _ in range(count):
            worker = _Worker(work)
            stack.callback(worker.stop)
            idle.put(worker)
        pending: deque[Future[_Result]] = deque()
        while True:
            try:
                pending.append(threads.submit(ask, next(batches)))
            except Exception as end:  # a fault in the input is raised in its turn, after the results before it
                yield from (future.result() for future in pending)
                if isinstance(end, StopIteration):
                    return
                raise
            if len(pending) >= count * _BATCHES_AHEAD:
                yield pending.popleft().result()


class _Worker:
    def __init__(self, work: Callable[[Any], Any]) -> None:
        try:
            # In a group of its own it does not get the terminal's Ctrl-C, which is for the parent to act on.
            self._process = subprocess.Popen(
                [sys.executable, "-c", _PROGRAM, *map(str, sys.path)],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                start_new_session=True,
                creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
            )
        except OSError as error:
            raise MwpError(f"a worker process could not start: {error.strerror}; {_ADVICE}") from error
        self._requests, self._replies = cast(IO[bytes], self._process.stdin), cast(IO[bytes], self._process.stdout)
        self._unsent = pickle.dumps(work)

    def ask(self, batch: Any) -> Any:
        request, self._unsent = self._unsent + pickle.dumps(batch), b""
        try:
            self._requests.write(request)
            self._requests.flush()
            result, error = pickle.load(self._replies)
        except (OSError, EOFError, pickle.UnpicklingError) as lost:
            raise MwpError(f"a worker process died, perhaps for lack of memory; {_ADVICE}") from lost
        if error is not None:
            raise error
        return result

    def stop(self) -> None:
        self._process.kill()
        self._process.wait()
        self._replies.close()
        with suppress(OSError):  # of a request that was half sent
            self._requests.close()


def serve() -> None:
    """A worker's life. It ends when a pipe closes, so a parent that is killed leaves no worker behind."""
    tune_process()
    requests, replies = sys.stdin.buffer, os.dup(1)
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # so that nothing a library prints is taken for a reply
    with suppress(EOFError, BrokenPipeError, pickle.UnpicklingError), open(replies, "wb") as pipe:
        work = pickle.load(requests)
        while True:
            batch = pickle.load(requests)
            try:
                reply: tuple[Any, Exception | None] = work(batch), None
            except (MwpError, OSError) as error:
                reply = None, error
            pickle.dump(reply, pipe)
            pipe.flush()
