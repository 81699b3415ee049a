"""Look things up in an output folder, without parsing more of it than is asked for."""

import csv
import re
from bisect import bisect
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cached_property
from mmap import ACCESS_READ, mmap
from pathlib import Path
from typing import Literal, NamedTuple, TypeVar, cast

from ..errors import FormatError, Problem
from ..formats.place import SourcePlace
from ..tag import Derivation
from . import names
from .derivations import Blocks, parse_derivation
from .stats import load_stats
from .tables import read_table

T = TypeVar("T")

_SENTENCE = re.compile(rb"\n# sent_id = ([^\r\n]*)")


class LexiconRow(NamedTuple):
    """A row of lexicon.tsv: how often a word has a tag and a supertag."""

    word: str
    tag: str
    supertag: str
    times: int


class Listed(NamedTuple):
    """A supertag as supertags.tsv lists it."""

    id: str
    supertag: str
    times: int
    example: str


class Folder:
    """A folder that `treegraft extract` wrote. Each file is read when it is first needed.

    With `in_memory`, the derivations are copied, so that their file can be deleted afterwards.
    """

    def __init__(self, path: str | Path, in_memory: bool = False) -> None:
        self.path = Path(path)
        self.stats = load_stats(path)
        self.in_memory = in_memory

    @cached_property
    def supertags(self) -> dict[str, Listed]:
        """The supertags by their text, with the most frequent first."""

        def listed(row: dict[str, str]) -> Listed:
            return Listed(row["id"], row["supertag"], int(row["count"]), row["example"])

        return {row.supertag: row for row in self.table(names.SUPERTAGS, listed)}

    @cached_property
    def words(self) -> dict[str, list[LexiconRow]]:
        """Each word's uses, with the most frequent first."""
        words = defaultdict(list)
        for use in self.uses():
            words[use.word].append(use)
        return dict(words)

    @cached_property
    def sentences(self) -> "Sentences":
        """The derivations, of which only those that are asked for are parsed."""
        return Sentences(self.path, self.in_memory)

    def problems(self) -> list[Problem]:
        """Read problems.tsv."""

        def problem(row: dict[str, str]) -> Problem:
            status = cast("Literal['repaired', 'skipped', 'rejected', 'note']", row["status"])
            return Problem(row["file"], int(row["line"]), row["id"], status, row["why"])

        return list(self.table(names.PROBLEMS, problem))

    def places(self) -> Iterator[SourcePlace]:
        """Read where each sentence stands in its corpus. A folder of the first release has none."""
        if names.SOURCES not in self.stats.files:
            return iter(())
        return self.table(names.SOURCES, lambda row: SourcePlace(row["file"], int(row["line"])))

    def uses(self) -> Iterator[LexiconRow]:
        """Read lexicon.tsv, a row at a time."""

        def use(row: dict[str, str]) -> LexiconRow:
            return LexiconRow(row["word"], row["tag"], row["supertag"], int(row["count"]))

        return self.table(names.LEXICON, use)

    def table(self, name: str, convert: Callable[[dict[str, str]], T]) -> Iterator[T]:
        """Convert each row of a table. If that fails, the error names the file and the line."""
        line = 2  # The header is the first.
        try:
            for row in read_table(self.path / name):
                yield convert(row)
                line += 1
        except (KeyError, TypeError, ValueError, csv.Error):
            why = "is not as `treegraft extract` wrote it"
            raise FormatError(why, str(self.path / name), line) from None


class Sentences:
    """The derivations by their index, from 0. They are found by a scan of the file's bytes."""

    def __init__(self, folder: Path, in_memory: bool) -> None:
        self._blocks = Blocks(folder)
        next(iter(self._blocks), None)  # This checks the header, and finds the columns.
        self.path = self._blocks.path
        with open(self.path, "rb") as file:
            self._bytes = file.read() if in_memory else mmap(file.fileno(), 0, access=ACCESS_READ)
        found = [(match.start() + 1, match[1]) for match in _SENTENCE.finditer(self._bytes)]
        self._starts = [start for start, _ in found] + [len(self._bytes)]
        self.ids = [id.decode(errors="replace") for _, id in found]

    def __len__(self) -> int:
        return len(self.ids)

    def __getitem__(self, index: int) -> Derivation:
        start, end = self._starts[index], self._starts[index + 1]
        text = self._bytes[start:end].decode(errors="surrogateescape").replace("\r\n", "\n")
        try:
            return parse_derivation(text, self._blocks.columns, self.path, 1)
        except FormatError as error:
            raise FormatError(error.cause, self.path, self.line(index) + error.line - 1) from None

    def line(self, index: int) -> int:
        """Find the line on which a sentence begins. This is slow, and so only for messages."""
        return self._bytes[: self._starts[index]].count(b"\n") + 1

    def called(self, id: str) -> list[int]:
        """Find the sentences with an id. Ids can repeat, as when each file counts from 1."""
        return [index for index, other in enumerate(self.ids) if other == id]

    def with_cell(self, text: str) -> Iterator[int]:
        """Find the sentences that have this text in any column but the first and the last."""
        search = re.compile(re.escape(f"\t{text}\t".encode(errors="replace"))).search
        start = self._starts[0]
        while match := search(self._bytes, start):
            after = bisect(self._starts, match.start())
            yield after - 1
            start = self._starts[after]
