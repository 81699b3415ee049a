"""A table of experimental items, with a row for each sentence."""

import re
from collections.abc import Collection, Sequence
from typing import NamedTuple

from ...errors import Complain, FormatError, Problem
from ...formats.files import check_decoded, read_bytes
from .table import Header, TableRow, find_header, note_title, readings, rows_under, used_columns

#: The names under which the sentences are looked for, the likeliest first.
SENTENCE_COLUMNS = "sentence", "sentences", "text", "stimulus", "stimuli", "satz", "phrase"
#: A header is looked for in so many lines, if nothing else says that there is one.
TITLE_LINES = 10
FOR_WORD_TABLES = "For a word or a region on each row, use `treegraft surprisal --words COLUMN`"

#: The names that show a line to be a header.
_KNOWN_COLUMN = re.compile(
    rf"(?i){'|'.join(SENTENCE_COLUMNS)}|(item|sent|sentence)?[ _.]?(id|no|nr|number)"
    r"|item|cond|condition|word"
)
_COLUMN_NAME = re.compile(r"(?:[^\s]+(?: [^\s]+){0,3}(?<![.?!]))?")
_ITEM_NUMBER = re.compile(r"\d+[a-z]?")
#: A number and a separator, but not `1,000 men` or `1990, the year`.
_NUMBERED = re.compile(r"\d+[a-z]?(\t|([,;]\d+)*[,;][^\s\d])")
_IDENTIFIER = re.compile(r"[^\s\d]*\d\S*")
_TABLE = re.compile(r"(?i)\.[ct]sv(\.(gz|bz2|xz))?\Z")
_WORKBOOK = re.compile(r"(?i)\.(xls[xm]?|ods|numbers)\Z")
#: A workbook is a zip archive, a compound file of the older Excel, or markup.
_WORKBOOK_STARTS = b"PK", b"\xd0\xcf\x11\xe0", b"<"


class Stimulus(NamedTuple):
    """A sentence to parse, with the line where its row begins and all the cells of that row."""

    line: int
    sentence: str
    cells: Sequence[object]


class Items(NamedTuple):
    """A table of items that has been read."""

    header: list[str]
    items: list[Stimulus]

    def columns(self, taken: Collection[str]) -> list[str]:
        """Give the header, with `item_` before a name that is `taken` or that comes twice."""
        names: dict[str, None] = {}
        reserved = set(self.header)
        for name in self.header:
            if name.lower() in taken or name in names:
                while name in reserved:
                    name = f"item_{name}"
                reserved.add(name)
            names[name] = None
        return list(names)


def has_table_name(name: str) -> bool:
    """Tell whether a file's name shows it to be a table."""
    return bool(_TABLE.search(name) or _WORKBOOK.search(name))


def refuse_workbook(name: str, path: str) -> None:
    """Refuse a spreadsheet's own format. EyeLink's Data Viewer calls its tables of text `.xls`."""
    if _WORKBOOK.search(name) and next(read_bytes(path), b"").startswith(_WORKBOOK_STARTS):
        raise FormatError("is a workbook; save its sheet of items as CSV", name)


def begins_table(lines: Sequence[str]) -> bool:
    """Tell whether the first lines of some input have a header, or a numbered item.

    >>> [begins_table([line]) for line in ["id;Text", "1\\tShe left.", "1,000 men left."]]
    [True, True, False]
    """
    filled = [line for line in lines if line.strip()]
    if filled and filled[0].strip().strip('"').lower() in ("sentence", "sentences"):
        return True
    numbered = [line for line in filled[:2] if _numbered_row(line)]
    return bool(numbered) or any(_is_header(line) for line in filled)


def _is_header(line: str) -> bool:
    if " ," in line or " ;" in line:  # as in tokenised text
        return False
    for _, _, names in readings([line]):
        if len(names) > 1 and all(map(_COLUMN_NAME.fullmatch, names)):
            known = [name.lower() for name in names if _KNOWN_COLUMN.fullmatch(name)]
            # A space after the commas is usual in prose: `No, thanks`, `Text, images and sound`.
            if len(known) > 1 or "sentence" in known or (known and not re.search("[,;] ", line)):
                return True
    return False


def _numbered_row(line: str) -> Header | None:
    """Read a line as a row, if its first cell is a number and another has several words."""
    if _NUMBERED.match(line):
        for row in readings([line]):
            number, *others = row.names
            if _ITEM_NUMBER.fullmatch(number) and any(" " in cell for cell in others):
                return row
    return None


def read_items(lines: Sequence[str], column: str | None, path: str, complain: Complain) -> Items:
    """Read a table. Its header is the first line with `column`, or with a usual name for it."""
    try:
        check_decoded("\n".join(lines), 1)
        header = _header(lines, [column] if column else SENTENCE_COLUMNS)
        note_title(header, lines, path, complain)
        return items_in(header, list(rows_under(header, lines)), column, path, complain)
    except FormatError as error:
        raise FormatError(error.cause, path, error.line) from None


def items_in(
    header: Header, rows: Sequence[TableRow], column: str | None, path: str, complain: Complain
) -> Items:
    """Find the sentences in `column`, or in a column with a usual name for them."""
    wanted = _sentence_column(header, rows, [column] if column else SENTENCE_COLUMNS)
    used = used_columns(header, rows)
    items = []
    for line, cells in rows:
        if cells[wanted]:
            items.append(Stimulus(line, cells[wanted], [cells[i] for i in used]))
        else:
            complain(Problem(path, line, "", "skipped", "the row has no sentence"))
    return Items([header.names[i] or f"column_{i + 1}" for i in used], items)


def _header(lines: Sequence[str], names: Sequence[str]) -> Header:
    """Find the line that has one of the `names`, or make up a header for numbered rows."""

    def has_column(header: Header) -> bool:
        return any(header.find(name) is not None for name in names)

    def is_plain(header: Header) -> bool:
        return len(header.names) > 1 and has_column(header) and _is_header(lines[header.line - 1])

    # A title such as `Stimuli` is the header only if no plainer one follows.
    if header := find_header(lines[:TITLE_LINES], is_plain) or find_header(lines, has_column):
        return header
    if row := _numbered_row(next((line for line in lines if line.strip()), "")):
        made_up = ["sentence" if " " in cell else "" for cell in row.names]
        if made_up.count("sentence") > 1:
            raise FormatError("a table with several cells of text in a row needs a header")
        return Header(0, row.delimiter, made_up)
    raise _no_column(names[0])


def _no_column(name: str) -> FormatError:
    why = f"no column is called {name!r}; name that of the sentences with --column"
    return FormatError(f"{why}. {FOR_WORD_TABLES}")


def _sentence_column(header: Header, rows: Sequence[TableRow], names: Sequence[str]) -> int:
    """Find the first column with one of the names that has words, and not numbers."""
    columns = [column for name in names if (column := header.find(name)) is not None]
    for column in columns:
        cells = [row.cells[column] for row in rows if row.cells[column]]
        if not cells or not all(map(_IDENTIFIER.fullmatch, cells)):
            return column
    if not columns and header.delimiter:
        raise FormatError(f"has no header, so no column is called {names[0]!r}")
    if not columns:  # The table is from Python.
        raise _no_column(names[0])
    why = (
        f"the column {header.names[columns[0]]!r} has numbers, not sentences; a table needs a whole"
        f" sentence on each row, and --column names where. {FOR_WORD_TABLES}"
    )
    raise FormatError(why, line=header.line)
