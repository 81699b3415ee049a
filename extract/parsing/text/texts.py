"""Put the rows of a word table together into the texts that were read.

The rows of a text are those that agree in the grouping columns. A column of positions gives their
order, and rows with the same position are one word that several participants have read. Without
such a column, each participant's rows are taken in the order of the table.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import pairwise
from math import isfinite
from typing import NamedTuple

from ...errors import Complain, FormatError, Problem
from .shown import shown_words
from .table import tidied
from .word_table import WordTable

#: The usual names of a column of positions, and of one of participants.
_POSITIONS = re.compile(
    r"(?i)zone|wnum|ia_id|(word|region)?[ _.]?pos(ition)?|region"
    r"|(word|region)[ _.]?(n|no|nr|num|number|index|idx)"
)
_PARTICIPANTS = re.compile(r"(?i)(participant|subject|subj|worker|reader)[ _.]?(id|no|nr|number)?")
_MISSING = "", "NA"

#: The rows of a table at which one word or region of a text was read.
_Readings = list[int]


class Region(NamedTuple):
    """A word, or several that were shown together."""

    words: tuple[str, ...]
    rows: list[int]  #: The positions of the table's rows that have it.


Text = list[Region]


def texts_of(table: WordTable, complain: Complain) -> list[Text]:
    """Find the different texts of a table. A row without a word is in none.

    >>> from .table import TableRow
    >>> from .word_table import WordColumns
    >>> rows = [TableRow(2, ["2", "left."]), TableRow(3, ["1", "She"]), TableRow(4, ["1", "She"])]
    >>> texts_of(WordTable("", ["zone", "word"], rows, WordColumns("word")), print)
    [[Region(words=('She',), rows=[1, 2]), Region(words=('left.',), rows=[0])]]
    """
    columns = table.columns
    groups = [table.position_of(name) for name in columns.groups]
    rows = _WordRows(table, complain)
    if columns.order:
        found = rows.by_position(groups, [table.position_of(name) for name in columns.order])
    else:
        found = rows.by_usual_columns(groups)
    texts: dict[tuple[tuple[str, ...], ...], Text] = {}
    for text in found:
        words = tuple(rows.words[readings[0]] for readings in text)
        if words not in texts:
            texts[words] = [Region(own, []) for own in words]
        for region, readings in zip(texts[words], text, strict=True):
            region.rows.extend(readings)
    return list(texts.values())


class _WordRows:
    """The rows that have a word, each named by its position in the table."""

    def __init__(self, table: WordTable, complain: Complain) -> None:
        self.table, self.complain, column = table, complain, table.columns.words
        position = table.position_of(column)
        cells = [row.cells[position] for row in table.rows]
        split = {
            cell: tuple(shown_words(cell)) for cell in set(cells) if tidied(cell) not in _MISSING
        }
        self.words = {row: split[cell] for row, cell in enumerate(cells) if split.get(cell)}
        if not any(character.isalpha() for cell in split for character in cell):
            raise FormatError(f"the column {column!r} has no words", table.path)
        if empty := [row for row in range(len(cells)) if row not in self.words]:
            self._note(empty[0], f"a row without a word gets no figures ({len(empty):,} in all)")

    def by_position(self, groups: Sequence[int], order: Sequence[int]) -> list[list[_Readings]]:
        """Order each group by the numbers in some columns, which must tell its words apart."""
        texts, before_gaps = [], []
        for rows in self._grouped(groups):
            places: dict[tuple[float, ...], _Readings] = defaultdict(list)
            for row in rows:
                readings = places[tuple([self._number(row, column) for column in order])]
                readings.append(row)
                if self.words[row] != self.words[readings[0]]:
                    raise self._clash(readings[0], row)
            ordered = sorted(places)
            texts.append([places[place] for place in ordered])
            before_gaps += [places[a][0] for a, b in pairwise(ordered) if b[-1] - a[-1] > 1]
        # Numbers that mostly jump, such as onset times, do not count the words.
        if 0 < len(before_gaps) <= sum(map(len, texts)) / 2:
            self._note(
                before_gaps[0],
                f"the positions jump after this row ({len(before_gaps):,} such places in all), so"
                " the text may lack a word; if other participants have it, do not group by them",
            )
        return texts

    def by_usual_columns(self, groups: Sequence[int]) -> list[list[_Readings]]:
        """Order each group by a column with a usual name for positions, or as the table does."""
        positions = self._named(_POSITIONS)
        for column in positions:
            with suppress(FormatError):  # It may count within sentences, or hold parts of speech.
                return self.by_position(groups, [column])
        texts = self._grouped(groups, self._named(_PARTICIPANTS))
        steps = [step for rows in texts for step in pairwise(rows)]
        repeats = [after for before, after in steps if self.words[before] == self.words[after]]
        # Some words do come twice, and positions may start anew with each sentence.
        too_many = max(len(steps) / 3, 2)
        if len(repeats) > too_many:
            raise self._disorder(repeats[0], "many rows repeat the word before them")
        for column in positions:
            if len(falls := self._falls(steps, column)) > too_many:
                name = self.table.header[column]
                raise self._disorder(falls[0], f"the rows are not in the order of {name!r}")
        return [[[row] for row in rows] for rows in texts]

    def _grouped(self, groups: Sequence[int], readers: Sequence[int] = ()) -> list[list[int]]:
        """Collect the rows that agree in all these columns. Only `readers` may have empty cells."""
        found: dict[tuple[str, ...], list[int]] = defaultdict(list)
        for row in self.words:
            found[tuple([self._cell(row, column) for column in (*groups, *readers)])].append(row)
        for key, rows in found.items():
            if "" in key[: len(groups)]:
                name = self.table.header[groups[key.index("")]]
                raise self._error(rows[0], f"{name!r} is empty, so this word is in no text")
        return list(found.values())

    def _falls(self, steps: Iterable[tuple[int, int]], column: int) -> list[int]:
        """List the rows whose number in this column is less than that of the row before."""
        try:
            return [b for a, b in steps if self._number(b, column) < self._number(a, column)]
        except FormatError:
            return []

    def _named(self, names: re.Pattern[str]) -> list[int]:
        return [column for column, name in enumerate(self.table.header) if names.fullmatch(name)]

    def _cell(self, row: int, column: int) -> str:
        return self.table.rows[row].cells[column].strip()

    def _number(self, row: int, column: int) -> float:
        cell = self._cell(row, column)
        with suppress(ValueError):
            if isfinite(number := float(cell)):
                return number
        raise self._error(row, f"{self.table.header[column]!r} has {cell!r:.40}, not a number")

    def _clash(self, first: int, second: int) -> FormatError:
        earlier, later = (" ".join(self.words[row]) for row in (first, second))
        return self._error(
            second,
            f"{later!r:.40} has the same group and position as {earlier!r:.40} on line"
            f" {self.table.rows[first].line}; add the column that tells their texts apart, such as"
            " the condition, with another --group",
        )

    def _disorder(self, row: int, sign: str) -> FormatError:
        advice = "name the columns that tell the texts apart with --group, and the positions with"
        return self._error(row, f"{sign}; {advice} --order")

    def _error(self, row: int, why: str) -> FormatError:
        return FormatError(why, self.table.path, self.table.rows[row].line)

    def _note(self, row: int, why: str) -> None:
        self.complain(Problem(self.table.path, self.table.rows[row].line, "", "note", why))
