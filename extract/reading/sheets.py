"""Where a table of results goes: into a file for R, pandas or a spreadsheet, or into a list."""

import csv
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import isnan
from typing import Any, TextIO

from ..runtime.caches import CACHE_SIZE
from ..store.tables import is_formula

MISSING = "NA"  #: R and pandas read this as a missing value.


class Sheet(ABC):
    """Takes the names of the columns, and then rows. A missing value is None or NaN."""

    @abstractmethod
    def begin(self, columns: Sequence[str]) -> None:
        """Name the columns."""

    @abstractmethod
    def add(self, rows: Iterable[Iterable[object]]) -> None:
        """Append some rows."""


class TextSheet(Sheet):
    """A file with a header, whose cells are separated by tabs or by another `delimiter`."""

    def __init__(self, file: TextIO, delimiter: str = "\t") -> None:
        self._file = file
        self._writer = csv.writer(file, delimiter=delimiter, lineterminator="\n")

    def begin(self, columns: Sequence[str]) -> None:
        self._writer.writerow(map(spelled, columns))

    def add(self, rows: Iterable[Iterable[object]]) -> None:
        """Write the rows at once, as a program may be waiting for them on a pipe."""
        self._writer.writerows(map(spelled, row) for row in rows)
        self._file.flush()


class RecordSheet(Sheet):
    """A list with a dictionary for each row, from which pandas makes a `DataFrame`."""

    def __init__(self) -> None:
        self.records: list[dict[str, Any]] = []

    def begin(self, columns: Sequence[str]) -> None:
        self._columns = columns

    def add(self, rows: Iterable[Iterable[object]]) -> None:
        self.records += [dict(zip(self._columns, row, strict=True)) for row in rows]


@lru_cache(maxsize=CACHE_SIZE, typed=True)
def spelled(value: object) -> str:
    """Spell a cell as R and pandas read it. An apostrophe keeps a formula from being run.

    >>> [spelled(value) for value in [0.25, None, True, "-3.5", "=1+1"]]
    ['0.2500', 'NA', 'TRUE', '-3.5', "'=1+1"]
    """
    if isinstance(value, bool):
        return "TRUE" if value else "FALSE"
    if isinstance(value, float):
        return MISSING if isnan(value) else f"{value:z.4f}"
    text = MISSING if value is None else str(value)
    return f"'{text}" if is_formula(text) else text
