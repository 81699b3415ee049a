"""Read a list of words with their counts, as corpus tools and spreadsheets save it.

The list may have a header, further columns, and its two columns in either order. Its first lines
show which: the counts are in the column that has numbers.
"""

import csv
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import chain, islice, takewhile, zip_longest
from typing import NamedTuple

from ...errors import FormatError
from ..text.tokens import folded, read_lines

_SAMPLE = 200  #: So many lines show the layout.
_TOO_GREAT = 1e100  #: Counts below this can be added up and scaled.
_DELIMITERS = "\t", ";", ",", " "
_GROUPING = "'’ \u00a0\u202f"  #: These can only part thousands.
_NUMBER = re.compile(rf"[-+]?[.,]?\d[\d.,{_GROUPING}]*(?:[eE][-+]?[0-9]+)?")
_WITH_THOUSANDS = {
    ",": re.compile(r"[1-9][0-9]{0,2}(?:,[0-9]{3})+(?:\.[0-9]+)?"),
    ".": re.compile(r"[1-9][0-9]{0,2}(?:\.[0-9]{3})+(?:,[0-9]+)?"),
}
_NAME_OF_WORDS = re.compile(r"word|token|form|spelling", re.IGNORECASE)
_NAME_OF_COUNTS = re.compile(r"count|fr[eé]q|^n$", re.IGNORECASE)
_NAME_OF_OTHER_SCALE = re.compile(r"zipf|log|lg10|rank", re.IGNORECASE)


class _Layout(NamedTuple):
    """Where a list has its words and counts. Columns count from 0, and lines from 1."""

    delimiter: str
    first_line: int
    words: int
    counts: int


class _Entry(NamedTuple):
    """A word, with its count as the file spells it."""

    line: int
    word: str
    number: str


def read_frequencies(path: str) -> dict[str, float]:
    """Give each word's count. Words are put into lower case, and equal ones add up."""
    lines = ((n, line) for block in read_lines(path) for n, line in block if line.strip(" \t,;\r"))
    frequencies: defaultdict[str, float] = defaultdict(float)
    try:
        sample = list(islice(lines, _SAMPLE))
        entries = list(_entries(_layout(sample), chain(sample, lines)))
        plain = _plain_numbers([entry.number for entry in entries])
        for entry in entries:
            if count := _count(entry, plain):
                frequencies[entry.word] += count
    except FormatError as error:
        raise FormatError(error.cause, path, error.line) from None
    if not frequencies:
        raise FormatError("has no word with a count above 0", path)
    return dict(frequencies)


def _cells(line: str, delimiter: str) -> list[str]:
    """Split one line. A quotation mark that closes no cell is taken for a word."""
    if '"' in line:
        with suppress(csv.Error):
            text = line.strip() if delimiter == " " else line
            (cells,) = csv.reader([text], delimiter=delimiter, skipinitialspace=True, strict=True)
            return [cell.strip() for cell in cells]
    return line.split() if delimiter == " " else [cell.strip() for cell in line.split(delimiter)]


def _is_entry(cells: Sequence[str]) -> bool:
    """Tell whether a row has a number, and a cell that is one word."""
    others = [cell for cell in cells if not _NUMBER.fullmatch(cell)]
    return len(others) < len(cells) and any(len(cell.split()) == 1 for cell in others)


def _layout(sample: Sequence[tuple[int, str]]) -> _Layout:
    """Find the separator that gives the most entries, and then the two columns."""
    lines = [line for _, line in sample]
    entries = {
        delimiter: [row for line in lines if _is_entry(row := _cells(line, delimiter))]
        for delimiter in _DELIMITERS
    }
    # A tab is surely meant as the separator, even if spaces would part more of the lines.
    has_tabs = 2 * len(entries["\t"]) > len(lines)
    delimiter = "\t" if has_tabs else max(_DELIMITERS, key=lambda each: len(entries[each]))
    columns = list(zip_longest(*entries[delimiter], fillvalue=""))
    numeric = [i for i, cells in enumerate(columns) if _mostly(_NUMBER.fullmatch, cells)]
    textual = [i for i, cells in enumerate(columns) if i not in numeric and _mostly(bool, cells)]
    if not numeric or not textual:
        raise FormatError("needs a word and its count on each line")
    rows = [(line, _cells(text, delimiter) + [""] * len(columns)) for line, text in sample]
    first_line, names = _start(rows, numeric)
    if names and numeric[0] == 0 and len(numeric) > 1 and not names[len(columns) - 1]:
        names = ["", *names]  # R's `write.table` has no cell above its row numbers.
    words = next((i for i in textual if names and _NAME_OF_WORDS.search(names[i])), textual[0])
    return _Layout(delimiter, first_line, words, _column_of_counts(numeric, names))


def _start(rows: Sequence[tuple[int, list[str]]], numeric: Sequence[int]) -> tuple[int, list[str]]:
    """Find the line where the entries begin, and the header above it, if there is one.

    A row with a faulty count looks like a header, so one with a usual name for counts goes first.
    """
    above = list(takewhile(lambda row: not _NUMBER.fullmatch(row[1][numeric[0]]), rows))
    headers = [(line, cells) for line, cells in above if any(cells[i] for i in numeric)]
    named = [(line, cells) for line, cells in headers if any(map(_NAME_OF_COUNTS.search, cells))]
    if not headers:
        line, _ = rows[len(above)]
        return line, []
    line, names = (named or headers)[-1]
    return line + 1, names


def _mostly(test: Callable[[str], object], cells: Sequence[str]) -> bool:
    return 2 * len(list(filter(test, cells))) > len(cells)


def _column_of_counts(numeric: Sequence[int], names: Sequence[str]) -> int:
    """Choose among the columns with numbers: the only one, or the first that is named as counts."""
    if names:  # R and pandas put their row numbers in a column without a name.
        numeric = [i for i in numeric if names[i]] or numeric
    usable = [i for i in numeric if not (names and _NAME_OF_OTHER_SCALE.search(names[i]))]
    named = [i for i in usable if names and _NAME_OF_COUNTS.search(names[i])]
    if not usable:
        raise FormatError(f"{names[numeric[0]]!r} seems to hold logarithms or ranks, and no counts")
    if not named and len(usable) > 1:
        raise FormatError("has several columns of numbers; add a header that calls one `count`")
    return (named or usable)[0]


def _entries(layout: _Layout, lines: Iterable[tuple[int, str]]) -> Iterator[_Entry]:
    delimiter, first_line, words, counts = layout
    for line, text in lines:
        if line < first_line:
            continue
        cells = _cells(text, delimiter)
        if len(cells) <= max(words, counts):
            raise FormatError("needs a word and its count", line=line)
        if word := cells[words]:
            yield _Entry(line, folded(word).lower(), cells[counts])


def _plain_numbers(numbers: Sequence[str]) -> dict[int, str | None]:
    """Make the translation to Python's numbers. A mark parts thousands if it does in all of them.

    >>> [numbers[0].translate(_plain_numbers(numbers)) for numbers in (["1,250"], ["1,250", "0,5"])]
    ['1250', '1.250']
    """
    table: dict[str, str | None] = dict.fromkeys(_GROUPING)
    for mark, with_thousands in _WITH_THOUSANDS.items():
        parts_thousands = all(with_thousands.fullmatch(text) for text in numbers if mark in text)
        table[mark] = None if parts_thousands else "."
    return str.maketrans(table)


def _count(entry: _Entry, plain: Mapping[int, str | None]) -> float:
    with suppress(ValueError):
        if 0 <= (count := float(entry.number.translate(plain))) < _TOO_GREAT:
            return count
    raise FormatError(f"{entry.number[:80]!r} is not a count of 0 or more", line=entry.line)
