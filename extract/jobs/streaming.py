"""The one loop over sentences that every job uses.

The main process only finds where each sentence begins and ends. That unparsed text is an *item*.
A `Stream` groups its items into chunks and sends those to the workers. There a `Chunk` parses each
item and hands it to the job, so that whatever goes wrong with a sentence costs that sentence only.
The results come back in the order of the input, however many workers there are.

    def count_words(chunk):  # This runs in a worker.
        return sum(chunk.map(lambda derivation, block: len(derivation.words)))

    words = sum(derivation_stream(Blocks(folder)).map(count_words, complain=print))
"""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from itertools import chain, islice
from typing import Generic, NamedTuple, TypeVar

from ..errors import Complain, DerivationError, Problem, TreegraftError
from ..runtime.workers import chunked, in_order

Item = TypeVar("Item")  #: The unparsed text of a sentence, with its place.
Parsed = TypeVar("Parsed")  #: What an item is parsed into, such as a tree or a derivation.
Result = TypeVar("Result")

CHUNK_CHARACTERS = 1_500_000
SAMPLE = 200  #: How many sentences a job may look at before it starts, to choose its rules.
LONG_SAMPLE = 50  #: So many times as many are at hand where the rules have to be learned.

#: Even an item without text counts for this much, or a chunk of such items would have no end.
_LEAST_CHARACTERS = 50
#: The sample is held in memory, so a sentence counts once more for each stretch of this length.
_HUGE = 100_000
_LEFT_OUT = "rejected", "skipped"
_REASONS_SHOWN = 5


class ItemReader(ABC, Generic[Item, Parsed]):
    """Knows how to parse one kind of item. It is sent to the workers, so it must be small."""

    @abstractmethod
    def characters(self, item: Item) -> int:
        """Measure the text of an item."""

    @abstractmethod
    def parse(self, item: Item) -> Parsed | Problem:
        """Parse an item. To leave it out, return the problem or raise a `TreegraftError`."""

    @abstractmethod
    def rejection(self, item: Item, parsed: Parsed | None, error: TreegraftError) -> Problem:
        """Give an error its sentence's place. `parsed` is None if parsing itself failed."""

    def remark(self, item: Item, parsed: Parsed) -> Problem | None:
        """Return what the user should know about a sentence that went through, if anything."""
        return None


class Chunk(Generic[Item, Parsed]):
    """Consecutive items, which are one task for a worker. Notes on the files stand among them."""

    def __init__(self, reader: ItemReader[Item, Parsed], items: list[Item | Problem]) -> None:
        self.reader, self.items = reader, items
        self.problems: list[Problem] = []  #: The problems so far. A job may add its own.
        self.done = 0  #: How many sentences have gone through.

    def map(
        self,
        work: Callable[[Parsed, Item], Result],
        on_left_out: Callable[[Item, Problem], object] = lambda item, problem: None,
    ) -> Iterator[Result]:
        """Yield the result of `work` for each sentence that goes through.

        A sentence is left out if it cannot be parsed, or if `work` raises a `TreegraftError`.
        """
        reader = self.reader
        for item in self.items:
            if isinstance(item, Problem):
                self.problems.append(item)
                continue
            parsed = None
            try:
                found = reader.parse(item)
                if isinstance(found, Problem):
                    problem = found
                else:
                    parsed = found
                    problem, result = None, work(found, item)
            except TreegraftError as error:
                problem = reader.rejection(item, parsed, error)
            if problem:
                self.problems.append(problem)
                on_left_out(item, problem)
                continue
            assert parsed is not None
            if remark := reader.remark(item, parsed):
                self.problems.append(remark)
            self.done += 1
            yield result


class Stream(Generic[Item, Parsed]):
    """The sentences of an input, which can be gone through once.

    `name` stands for the input in messages. If its size in characters is `expected`, the last
    chunks are made smaller, so that the workers finish together.
    """

    def __init__(
        self,
        name: str,
        reader: ItemReader[Item, Parsed],
        items: Iterable[Item | Problem],
        expected: int = 0,
    ) -> None:
        self.name, self.reader, self.expected = name, reader, expected
        self.items = iter(items)
        self.done = 0  #: How many sentences have gone through.
        self.statuses: Counter[str] = Counter()  #: How many problems have had each status.
        self._reasons: list[Problem] = []  # Why the first few sentences were left out.

    def sample(self, batches: int = 1) -> Iterator[Parsed]:
        """Yield the sound ones among the first sentences. They stay in the stream.

        They are read in batches of `SAMPLE`, each only when the caller comes to it.
        """
        first: list[Item | Problem] = []
        later = self.items
        for _ in range(batches):
            # Notes are no part of the sample, so their number needs a limit of its own.
            batch = next(chunked(islice(later, 50 * SAMPLE), self._share_of_sample, SAMPLE), [])
            first += batch
            self.items = chain(first, later)
            for item in batch:
                if not isinstance(item, Problem):
                    with suppress(TreegraftError):
                        if not isinstance(parsed := self.reader.parse(item), Problem):
                            yield parsed

    def map(
        self,
        work: Callable[[Chunk[Item, Parsed]], Result],
        complain: Complain,
        jobs: int | None = None,
        *,
        scheduler: str | None = None,
        progress: Callable[[int], object] | None = None,
        chunk_characters: int | None = None,
    ) -> Iterator[Result]:
        """Yield the result of `work` for each chunk, and then complain of that chunk's problems.

        `work` may run in another process, so it must be possible to pickle it and its result.
        `progress` is told how many characters each chunk had.
        """
        # Each chunk's result has to be added to the others, so one process is best off with few.
        expected = 0 if jobs == 1 else self.expected
        runs = chunked(self.items, self._size, chunk_characters or CHUNK_CHARACTERS, expected)
        chunks = (Chunk(self.reader, items) for items in runs)
        for worked in in_order(partial(_work_on, work), chunks, jobs, scheduler=scheduler):
            yield worked.result
            self.done += worked.done
            for problem in worked.problems:
                self.statuses[problem.status] += 1
                if problem.status in _LEFT_OUT and len(self._reasons) < _REASONS_SHOWN:
                    self._reasons.append(problem)
                complain(problem)
            if progress:
                progress(worked.characters)

    def map_strictly(
        self, work: Callable[[Iterator[Parsed]], Result], jobs: int | None = None
    ) -> Iterator[Result]:
        """Yield the result of `work` for the sentences of each chunk, and stop at the first fault.

        This is for a job whose result would be wrong if a sentence were missing from it. Notes,
        which are about no sentence, are passed over.
        """
        return self.map(partial(_all_or_nothing, work), lambda note: None, jobs)

    def require_a_result(self, with_reasons: bool = False) -> None:
        """Fail if no sentence went through, so that the job replaces no earlier result."""
        if self.done:
            return
        left_out = sum(self.statuses[status] for status in _LEFT_OUT)
        if not left_out:
            raise TreegraftError("no sentence in it", self.name)
        lines = [f"every sentence was rejected or skipped ({left_out:,}), so there is no result"]
        if with_reasons:
            lines += map(str, self._reasons)
        raise TreegraftError("\n  ".join(lines), self.name)

    def _size(self, item: Item | Problem) -> int:
        if isinstance(item, Problem):
            return _LEAST_CHARACTERS
        return max(self.reader.characters(item), _LEAST_CHARACTERS)

    def _share_of_sample(self, item: Item | Problem) -> int:
        return 0 if isinstance(item, Problem) else 1 + self.reader.characters(item) // _HUGE


class _Worked(NamedTuple, Generic[Result]):
    """What a worker sends back for a chunk."""

    result: Result
    problems: list[Problem]
    done: int
    characters: int


def _work_on(
    work: Callable[[Chunk[Item, Parsed]], Result], chunk: Chunk[Item, Parsed]
) -> _Worked[Result]:
    result = work(chunk)
    items = [item for item in chunk.items if not isinstance(item, Problem)]
    return _Worked(result, chunk.problems, chunk.done, sum(map(chunk.reader.characters, items)))


def _all_or_nothing(
    work: Callable[[Iterator[Parsed]], Result], chunk: Chunk[Item, Parsed]
) -> Result:
    """Give `work` all the sentences of a chunk. An error gets the place of the one it took last."""
    latest: Item | None = None

    def take(parsed: Parsed, item: Item) -> Parsed:
        nonlocal latest
        latest = item
        return parsed

    def stop(item: Item, problem: Problem) -> None:
        raise TreegraftError(problem.why, problem.file, problem.line)

    try:
        return work(chunk.map(take, on_left_out=stop))
    except DerivationError as error:
        if latest is None:
            raise
        problem = chunk.reader.rejection(latest, None, error)
        raise DerivationError(problem.why, problem.file, problem.line) from None
