"""A pool of worker processes on this machine.

joblib has pools of its own. They are not used, for two reasons:

- They wait for ever if a worker dies while it sends its result, as when memory runs out. Here each
  worker has a pipe of its own, so the death of one is seen at any moment.
- They read the whole input ahead, however few results have been taken, and do so in a thread that
  Ctrl-C cannot reach. This pool has no thread: it works only while its caller waits for a result.

A *task* is a pickled function without arguments. Its *outcome* is a pickled pair: the function's
result, and the error that it raised or None.
"""

import multiprocessing
import os
import pickle
import signal
import sys
import threading
import time
import traceback
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection, wait
from typing import TYPE_CHECKING, Any, cast

from ..errors import TreegraftError
from .signals import uninterrupted

if TYPE_CHECKING:
    from multiprocessing.context import DefaultContext

Answer = Callable[[], bytes]  #: A function that waits for the outcome of a task.


def answer(task: bytes) -> bytes:
    """Run a task, and return its outcome."""
    try:
        return pickle.dumps((pickle.loads(task)(), None))
    except Exception as error:
        error.add_note(traceback.format_exc())
        return pickle.dumps((None, error))


def result_of(outcome: bytes) -> Any:
    """Return a task's result, or raise its error."""
    result, error = pickle.loads(outcome)
    if error:
        raise error
    return result


class Pool:
    """Hands each task to the first worker that is free."""

    def __init__(self, pipes: list[Connection]) -> None:
        self._idle = pipes
        # A task's outcome is put into a list, which is empty until then.
        self._busy: dict[Connection, list[bytes]] = {}
        self._waiting: deque[tuple[bytes, list[bytes]]] = deque()

    def start(self, task: bytes) -> Answer:
        """Queue a task, and return the function that waits for its outcome."""
        outcome: list[bytes] = []

        def finished() -> bytes:
            self._exchange(timeout=0)
            while not outcome:
                self._exchange(timeout=None)
            return outcome.pop()

        self._waiting.append((task, outcome))
        self._exchange(timeout=0)
        return finished

    def _exchange(self, timeout: float | None) -> None:
        """Collect the outcomes that are ready, and give each idle worker a waiting task."""
        try:
            for pipe in cast("list[Connection]", wait(self._busy, timeout)):
                self._busy.pop(pipe).append(pipe.recv_bytes())
                self._idle.append(pipe)
            while self._idle and self._waiting:
                pipe = self._idle.pop()
                task, self._busy[pipe] = self._waiting.popleft()
                pipe.send_bytes(task)
        except (EOFError, OSError):
            why = "a worker died, perhaps for lack of memory; try fewer --jobs"
            raise TreegraftError(why) from None


@contextmanager
def pool(count: int) -> Iterator[Pool]:
    """Start `count` workers. They end with the `with` block, whatever they are doing."""
    context = _context()
    workers: dict[Connection, multiprocessing.Process] = {}
    try:
        with uninterrupted():
            for _ in range(count):
                ours, theirs = context.Pipe()
                with theirs:
                    worker = context.Process(target=_serve, args=(theirs, os.getpid()), daemon=True)
                    worker.start()
                workers[ours] = worker
        yield Pool(list(workers))
    finally:
        for worker in workers.values():
            if worker.pid and worker.is_alive():
                os.kill(worker.pid, signal.SIGTERM if sys.platform == "win32" else signal.SIGKILL)
        for pipe, worker in workers.items():
            worker.join()
            pipe.close()


def can_fork() -> bool:
    """Say whether a worker can be a copy of this process, which has all its imports done."""
    # Only a single thread can be copied safely, and a daemon may have no children.
    is_daemon = multiprocessing.current_process().daemon
    return sys.platform == "linux" and threading.active_count() == 1 and not is_daemon


def _context() -> "DefaultContext":
    """Choose how to start workers: as copies of this process if that is safe, or else afresh."""
    if can_fork():
        return cast("DefaultContext", multiprocessing.get_context("fork"))
    from multiprocessing import resource_tracker as standard_tracker

    from loky.backend import resource_tracker
    from loky.backend.context import LokyContext

    # Starting a tracker unblocks the signals, so that must not happen along with the first worker.
    if sys.platform != "win32":
        resource_tracker.ensure_running()
        standard_tracker.ensure_running()
    # Unlike the standard library's "spawn", loky does not run the user's script again.
    return cast("DefaultContext", LokyContext())


def _serve(pipe: Connection, parent: int) -> None:
    """Answer tasks for ever. Leave Ctrl-C to the parent, and end with it even if it is killed."""

    def watch() -> None:
        while os.getppid() == parent:
            time.sleep(0.05)
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGTERM])
    with suppress(EOFError, OSError, MemoryError):  # The parent has gone, or will say why.
        threading.Thread(target=watch, daemon=True).start()
        while True:
            pipe.send_bytes(answer(pipe.recv_bytes()))
