"""A table as a spreadsheet saves it: any usual separator, quoted cells, perhaps a title on top."""

import csv
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from operator import ne
from typing import Any, NamedTuple

from ...errors import Complain, FormatError, Problem
from ...limits import MAX_CHARACTERS

DELIMITERS = "\t,;"


class Header(NamedTuple):
    """The line that names a table's columns, and so shows its separator."""

    line: int  #: Its number, from 1. A header that had to be made up has the number 0.
    delimiter: str
    names: list[str]

    def find(self, name: str) -> int | None:
        """Find the position of the column with this name, in any letter case."""
        found = [i for i, own in enumerate(self.names) if own.lower() == name.strip().lower()]
        if len(found) > 1:
            raise FormatError(f"two columns are called {name!r}", line=self.line)
        return found[0] if found else None


class TableRow(NamedTuple):
    line: int  #: The number of its first line.
    cells: list[str]


def readings(lines: Sequence[str], delimiters: str = DELIMITERS) -> Iterator[Header]:
    """Read each line as if it were the header, under each separator."""
    csv.field_size_limit(max(csv.field_size_limit(), MAX_CHARACTERS))
    for number, line in enumerate(lines, 1):
        for delimiter in delimiters:
            with suppress(csv.Error):
                cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
                yield Header(number, delimiter, list(map(tidied, cells)))


def find_header(lines: Sequence[str], is_header: Callable[[Header], bool]) -> Header | None:
    return next(filter(is_header, readings(lines)), None)


def rows_under(header: Header, lines: Sequence[str]) -> Iterator[TableRow]:
    """Yield the rows of a table, with their cells `tidied`."""
    for line, cells in fitted(header, written_rows(header, lines)):
        yield TableRow(line, list(map(tidied, cells)))


def written_rows(header: Header, lines: Sequence[str], **quoting: Any) -> Iterator[TableRow]:
    """Yield the rows that are not empty, as they stand. `quoting` is for `csv.reader`."""
    text = (line + "\n" for line in lines[header.line :])
    reader = csv.reader(
        text, delimiter=header.delimiter, skipinitialspace=True, strict=True, **quoting
    )
    line = header.line + 1
    try:
        for cells in reader:
            if any(map(tidied, cells)):
                # A table of reading times repeats its cells for each participant.
                yield TableRow(line, list(map(sys.intern, cells)))
            line = header.line + reader.line_num + 1
    except csv.Error:
        why = 'a cell that begins with " must end with one, and have "" for each one inside'
        raise FormatError(why, line=line) from None


def fitted(header: Header, rows: Iterable[TableRow]) -> Iterator[TableRow]:
    """Give each row a cell for each column, and leave out repetitions of the header."""
    width = len(header.names)
    for line, cells in rows:
        if any(map(tidied, cells[width:])):
            why = f"{len(cells)} cells for {width} columns"
            raise FormatError(f'{why}; put a cell with a separator in "quotes"', line=line)
        cells = (cells + [""] * width)[:width]
        if any(map(ne, map(tidied, cells), header.names)):
            yield TableRow(line, cells)


def used_columns(header: Header, rows: Sequence[TableRow]) -> list[int]:
    """Leave out the columns that a spreadsheet has saved although they were only formatted."""
    return [i for i, name in enumerate(header.names) if name or any(row.cells[i] for row in rows)]


def note_title(header: Header, lines: Sequence[str], path: str, complain: Complain) -> None:
    """Tell the user if anything stands above the header."""
    if header.line and any(line.strip(DELIMITERS + " ") for line in lines[: header.line - 1]):
        complain(Problem(path, header.line, "", "note", "what is above this header was not read"))


def tidied(cell: str) -> str:
    """Remove stray spaces, which must not make a new experimental condition."""
    return " ".join(cell.replace("\0", "").split())
