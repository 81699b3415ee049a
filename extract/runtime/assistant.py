"""One extra process, for the work that the main process would otherwise do by itself.

At the end of a job the workers have gone, and their cores are idle while the main process adds up.
An assistant takes over what does not depend on the rest.
"""

import os
import pickle
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from .pool import Pool

R = TypeVar("R")


class Assistant:
    """Does one piece of work after another. Without a process, it works only when it is asked."""

    def __init__(self, process: "Pool | None" = None) -> None:
        self._process = process

    def start(self, work: Callable[[], R]) -> Callable[[], R]:
        """Hand over a function that can be pickled, and return one that waits for its result.

        >>> result = Assistant().start(lambda: 1 + 2)
        >>> result()
        3
        """
        if self._process is None:
            return work
        from .pool import result_of

        wait = self._process.start(pickle.dumps(work))
        return lambda: result_of(wait())


@contextmanager
def assistant(wanted: bool) -> Iterator[Assistant]:
    """Give the assistant a process if one is `wanted`, has a core and can be started at once."""
    if wanted and (os.cpu_count() or 1) > 1:
        from .pool import can_fork, pool

        if can_fork():
            with pool(1) as process:
                yield Assistant(process)
            return
    yield Assistant()
