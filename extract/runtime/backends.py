"""Where joblib's workers run: in processes of this machine, or on a Dask cluster.

Both go through one small backend, which only needs a function that starts a task. `pool` says why
joblib's own local backends are not used. Its Dask backend waits for ever if Dask gives a task up.
"""

import logging
import multiprocessing
import pickle
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING

from joblib import Parallel, ParallelBackendBase, cpu_count

from .. import __version__
from ..errors import TreegraftError
from .pool import Answer, answer, pool, result_of

if TYPE_CHECKING:
    from distributed import Client, Future

#: For each worker, this many chunks are read before their results are taken.
AHEAD = 3
#: A cluster has this many seconds to answer, and to get a worker or replace its last one.
PATIENCE = 10


@contextmanager
def local(jobs: int | None) -> Iterator[Parallel]:
    """Run on `jobs` processes of this machine, by default one for each core."""
    jobs = jobs or cpu_count()
    if jobs == 1 or multiprocessing.current_process().daemon:  # A daemon may have no children.
        yield Parallel(1, return_as="generator")
        return
    with pool(jobs) as workers:
        yield _parallel(workers.start, jobs)


@contextmanager
def cluster(address: str, jobs: int | None) -> Iterator[Parallel]:
    """Run on the Dask cluster at this address, by default on all its threads."""
    try:
        from distributed import Client, KilledWorker
    except ImportError:
        raise TreegraftError(
            "--scheduler needs Dask: install treegraft's extra `cluster`"
        ) from None
    try:
        client = Client(address, timeout=PATIENCE, set_as_default=False)
    except (OSError, ValueError) as error:
        raise TreegraftError(f"no Dask scheduler answers: {error}", address) from None

    def start(task: bytes) -> Answer:
        future = client.submit(_answer_as, __version__, task, pure=False)
        return partial(_result, future, address)

    log = logging.getLogger("distributed.client")
    was_disabled, log.disabled = log.disabled, True  # It logs tracebacks if the scheduler goes.
    try:
        _check_workers(client, address)
        yield _parallel(start, jobs or sum(client.nthreads().values()) or 1)
    except KilledWorker:
        raise TreegraftError("the cluster's workers keep dying", address) from None
    except CancelledError:
        raise TreegraftError("the scheduler has gone, or cancelled the job", address) from None
    finally:
        client.close()
        log.disabled = was_disabled


def _check_workers(client: "Client", address: str) -> None:
    from importlib import metadata

    _await_worker(client, "the cluster has no worker", address)
    for worker, version in client.run(metadata.version, "treegraft", on_error="return").items():
        if version != __version__:  # Another version could give other results.
            raise TreegraftError(f"the worker needs treegraft {__version__}, as here", worker)


def _await_worker(client: "Client", complaint: str, address: str) -> None:
    try:
        client.wait_for_workers(1, timeout=PATIENCE)
    except TimeoutError:
        raise TreegraftError(complaint, address) from None
    except OSError:
        raise TreegraftError("the scheduler has gone", address) from None


def _answer_as(version: str, task: bytes) -> bytes:
    """Answer a task on a worker, which may have joined after the versions were checked."""
    if version != __version__:
        raise TreegraftError(f"a worker has treegraft {__version__}, and needs {version}, as here")
    return answer(task)


def _result(future: "Future", address: str) -> bytes:
    """Wait for a task's result, as long as the cluster has a worker that could give it."""
    seconds = PATIENCE
    while True:
        try:
            result: bytes = future.result(timeout=seconds)
        except TimeoutError:
            if future.done():  # The result was on its way, so the next try gets longer to fetch it.
                seconds *= 2
            _await_worker(future.client, "the cluster has lost its last worker", address)
        else:
            return result


def _parallel(start: Callable[[bytes], Answer], workers: int) -> Parallel:
    # joblib reads `n_jobs` chunks in one go, and no worker is fed meanwhile. So the number is as
    # small as it can be: with 1, joblib would do the work itself.
    return Parallel(
        n_jobs=2,
        backend=_Backend(start),
        return_as="generator",
        batch_size=1,
        pre_dispatch=AHEAD * workers,
    )


#: The function that waits for a task's outcome, and the one that asks joblib for another task.
_Submitted = tuple[Answer, Callable[[], None]]


class _Backend(ParallelBackendBase):  # type: ignore[misc]
    """Works in the caller's thread, and asks for a new task whenever a result is taken."""

    supports_return_generator = True

    def __init__(self, start: Callable[[bytes], Answer]) -> None:
        super().__init__(nesting_level=0)
        self.start = start

    def effective_n_jobs(self, n_jobs: int) -> int:
        return n_jobs

    def submit(self, func: Callable[[], object], callback: Callable[[], None]) -> _Submitted:
        return self.start(pickle.dumps(func)), callback

    def retrieve_result(self, out: _Submitted, timeout: float | None = None) -> object:
        wait, ask_for_task = out
        result = result_of(wait())
        ask_for_task()
        return result
