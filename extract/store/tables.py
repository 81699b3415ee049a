"""The tab-separated tables of an output folder."""

import csv
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import islice
from operator import itemgetter
from pathlib import Path
from typing import Protocol

from .atomic_file import create

_LONGEST_CELL = 2**31 - 1  #: `csv` allows no higher limit on every platform.
_FORMULA = re.compile(r"(?s)\s*(=.|[-+@].*([(|]|:\d|\d[-+*/^]\d))")


class TableWriter(Protocol):
    """The methods of a `csv` writer, whose own class has no public name."""

    def writerow(self, row: Iterable[object], /) -> object: ...

    def writerows(self, rows: Iterable[Iterable[object]], /) -> None: ...


@contextmanager
def table(path: Path, header: Sequence[str]) -> Iterator[TableWriter]:
    """Begin a table. A cell that holds `"` is quoted, as pandas, R and spreadsheets expect."""
    with create(path) as file:
        writer = csv.writer(file, delimiter="\t", lineterminator="\n")
        writer.writerow(header)
        yield writer


def read_table(path: Path) -> Iterator[dict[str, str]]:
    """Yield each row of a table, with its cells under the names of their columns."""
    csv.field_size_limit(_LONGEST_CELL)  # A supertag can be longer than the default allows.
    with path.open(encoding="utf-8", newline="") as file:
        yield from csv.DictReader(file, delimiter="\t")


def read_rows(path: Path, limit: int) -> list[list[str]]:
    """Read the first rows of a table as plain lists, which is quicker than `read_table`."""
    csv.field_size_limit(_LONGEST_CELL)
    with path.open(encoding="utf-8", newline="") as file:
        return list(islice(csv.reader(file, delimiter="\t"), 1, 1 + limit))


def is_formula(cell: str) -> bool:
    """Tell whether a spreadsheet would compute or run a cell. Numbers and plain words are none.

    >>> [is_formula(cell) for cell in ["=1+1", "@SUM(A1)", "+A1:2", "-0.5", "-LRB-", "+animate"]]
    [True, True, True, False, False, False]
    """
    return bool(_FORMULA.match(cell))


def counts_cell(counts: Mapping[str, int]) -> str:
    """List texts with their counts in one cell, the highest first.

    >>> counts_cell({"give": 2, "give up": 3})
    'give up:3 | give:2'
    """
    return " | ".join([f"{text}:{count}" for text, count in ranked(counts)])


def ranked(counts: Mapping[str, int]) -> list[tuple[str, int]]:
    """Put counts in the order of every table: the highest first, and equal ones by their text.

    >>> ranked({"the": 2, "a": 2, "of": 5})
    [('of', 5), ('a', 2), ('the', 2)]
    """
    by_text = sorted(counts.items(), key=itemgetter(0))
    return sorted(by_text, key=itemgetter(1), reverse=True)
