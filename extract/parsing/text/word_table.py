"""A table with a word or a region on each row, as reading times are kept."""

import csv
import re
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from ...errors import Complain, FormatError
from ...formats.files import check_decoded
from .items import refuse_workbook
from .reader import Input
from .table import (
    Header,
    TableRow,
    fitted,
    note_title,
    readings,
    used_columns,
    written_rows,
)
from .tokens import AUTO, read_lines

#: The header is looked for in so many lines.
_HEADER_LINES = 100
#: In place of a column of positions, this says that the rows are in order.
AS_IN_FILE = "file"
_IBEX_COLUMNS = "# Columns below this comment"
#: No program quotes such a cell unless it quotes all, so its marks are part of its text.
_NEEDLESSLY_QUOTED = re.compile(r'"[^\s",;]+"')


class WordColumns(NamedTuple):
    """The names of the columns that say what was read."""

    words: str
    groups: Sequence[str] = ()  #: The rows of one text agree in these columns.
    order: Sequence[str] = ()  #: The numbers in these columns put a text's rows in order.

    @property
    def names(self) -> list[str]:
        return [self.words, *self.groups, *(name for name in self.order if name != AS_IN_FILE)]


class WordTable(NamedTuple):
    """A table that has been read, with its cells as they were written."""

    path: str
    header: list[str]
    rows: list[TableRow]
    columns: WordColumns
    kind: str = AUTO  #: One of the `INPUTS`.
    #: In a table from Python, the rows with their cells as objects, such as numbers.
    values: Sequence[Sequence[object]] = ()

    def position_of(self, name: str) -> int:
        """Find the column with this name, or else with this name in another letter case."""
        found = [i for i, own in enumerate(self.header) if own == name] or [
            i for i, own in enumerate(self.header) if own.lower() == name.lower()
        ]
        if len(found) > 1:
            raise FormatError(f"two columns are called {name!r}", self.path)
        if not found:
            there = ", ".join(map(repr, self.header))
            raise FormatError(f"no column is called {name!r}; there are {there:.300}", self.path)
        return found[0]


def read_word_table(source: Input, columns: WordColumns, complain: Complain) -> WordTable:
    """Read a table as a spreadsheet, R or a script has saved it."""
    path = source.path
    refuse_workbook(path, path)
    lines = [text for some in read_lines(path, source.encoding) for _, text in some]
    try:
        check_decoded("\n".join(lines), 1)
        if any(line.startswith(_IBEX_COLUMNS) for line in lines[:_HEADER_LINES]):
            raise FormatError(
                "has raw results from Ibex, whose columns are named only in comments; keep the"
                " rows of the words, and save them as a table with a header"
            )
        header = _header(lines[:_HEADER_LINES], columns.names)
        for name in columns.names:
            WordTable(path, header.names, [], columns).position_of(name)
        rows = _rows(header, lines)
        if _has_row_names(header, rows):
            header = header._replace(names=["", *header.names])
        rows = list(fitted(header, rows))
    except FormatError as error:
        raise FormatError(error.cause, path, error.line) from None
    note_title(header, lines, path, complain)
    used = used_columns(header, rows)
    if len(used) < len(header.names):
        rows = [TableRow(line, [cells[i] for i in used]) for line, cells in rows]
    return WordTable(path, [header.names[i] for i in used], rows, columns, source.kind)


def _header(lines: Sequence[str], names: Sequence[str]) -> Header:
    """Find the first line that has the most of these names.

    If no line has any, the first with several cells is taken, so that the error can list them.
    """
    wanted = {name.lower() for name in names}
    candidates = [*readings(lines), *readings(lines[:1], " ")]
    if not any(header.names for header in candidates):
        raise FormatError("is empty")

    def merit(header: Header) -> tuple[int, bool]:
        found = wanted.intersection(name.lower() for name in header.names)
        return len(found), not found and len(header.names) > 1

    return max(candidates, key=merit)


def _rows(header: Header, lines: Sequence[str]) -> list[TableRow]:
    """Read the rows, with whichever use of quotes keeps each of them on its own line.

    A spreadsheet doubles the quotes within a quoted cell, and R's `write.table` puts a backslash
    before them. A script often quotes nothing, so that the words `"Come` and `here."` would seem
    to be the two ends of one cell.
    """
    unquoted: list[TableRow] = []
    if '"' not in lines[header.line - 1] and any('"' in line for line in lines):
        unquoted = list(written_rows(header, lines, quoting=csv.QUOTE_NONE))
    may_be_unquoted = len({len(row.cells) for row in unquoted}) == 1
    quoted = [cell for row in unquoted for cell in row.cells if cell.startswith('"')]
    are_few = len(quoted) < len(unquoted) / 2
    if may_be_unquoted and are_few and any(map(_NEEDLESSLY_QUOTED.fullmatch, quoted)):
        return unquoted
    for escape in None, "\\":
        with suppress(FormatError):
            rows = list(written_rows(header, lines, escapechar=escape))
            if not any("\n" in "".join(row.cells) for row in rows):
                return rows
    return unquoted if may_be_unquoted else list(written_rows(header, lines))


def _has_row_names(header: Header, rows: Sequence[TableRow]) -> bool:
    """Tell whether each row begins with a name that has no column, as R's `write.table` has it."""
    return (
        all(len(row.cells) == len(header.names) + 1 for row in rows)
        and any(row.cells[-1] for row in rows)
        and len({row.cells[0] for row in rows}) == len(rows) > 1
    )
