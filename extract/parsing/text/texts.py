"""Put the rows of a word table together into the texts that were read.

The rows of a text are those that agree in the grouping columns. A column of positions gives their
order, and rows with the same position are one word that several participants have read. Without
such a column, each participant's rows are taken in the order of the table, unless something shows
that order to be wrong.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import pairwise
from typing import NamedTuple

from ...errors import Complain, FormatError, Problem
from .prose import ends_with_stop
from .shown import shown_words
from .table import tidied
from .word_table import AS_IN_FILE, WordTable

#: The usual names of a column of positions, and of one of participants.
_POSITIONS = re.compile(
    r"(?i)zone|wnum|ia_id|(word|region|token)?[ _.]?pos(ition)?|region"
    r"|(word|region|token)[ _.]?(n|no|nr|num|number|index|idx|order)"
)
_PARTICIPANTS = re.compile(r"(?i)(participant|subject|subj|worker|reader)[ _.]?(id|no|nr|number)?")
#: Such a column may number the places in a text, or the different words. So it orders nothing.
_IDS = re.compile(r"(?i)(word|region|token)[ _.]?id")
_NUMBER = re.compile(r"-?\d+(\.\d+)?")
_MISSING = "", "NA"
#: Ibex writes commas and line breaks so, and regions are often held together by underscores.
_IBEX_COMMA, _SPACE = "%2C", re.compile(r"%0A|(?<=[^\s_])_(?=[^\s_])")
#: Fewer words than this may be in alphabetical order by chance, and fewer repeats may be meant.
_SORTED_WORDS, _REPEATS = 12, 3
_GREATEST_POSITION = 2**53  #: Beyond this, a float cannot count.
_OR_AS_IN_FILE = f". If the rows are right as they stand, give --order {AS_IN_FILE}"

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
    if list(columns.order) == [AS_IN_FILE]:
        found = rows.as_in_file(groups)
    elif columns.order:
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


def _words_in(cell: str, kind: str) -> tuple[str, ...]:
    """Give the words that a cell has shown. Those of a cell of tokens are taken as they are.

    >>> _words_in("The_old_man%2C", "auto")
    ('The', 'old', 'man,')
    """
    if tidied(cell) in _MISSING:
        return ()
    if kind not in ("tokens", "tagged"):
        cell = _SPACE.sub(" ", cell.replace(_IBEX_COMMA, ","))
    return tuple(shown_words(cell))


class _WordRows:
    """The rows that have a word, each named by its position in the table."""

    def __init__(self, table: WordTable, complain: Complain) -> None:
        self.table, self.complain, column = table, complain, table.columns.words
        position = table.position_of(column)
        cells = [row.cells[position] for row in table.rows]
        split = {cell: _words_in(cell, table.kind) for cell in set(cells)}
        self.words = {row: split[cell] for row, cell in enumerate(cells) if split[cell]}
        if not any(character.isalpha() for words in split.values() for character in "".join(words)):
            raise FormatError(f"the column {column!r} has no words", table.path)
        self.empty = [row for row in range(len(cells)) if row not in self.words]
        if empty := self.empty:
            self._note(empty[0], f"a row without a word gets no figures ({len(empty):,} in all)")

    def by_position(self, groups: Sequence[int], order: Sequence[int]) -> list[list[_Readings]]:
        """Order each group by the numbers in some columns, which must tell its words apart."""
        texts, before_gaps, jumps = [], [], self._jump_test(groups, order[-1])
        for rows in self._grouped(groups):
            places: dict[tuple[float, ...], _Readings] = defaultdict(list)
            for row in rows:
                readings = places[tuple([self._number(row, column) for column in order])]
                readings.append(row)
                if self.words[row] != self.words[readings[0]]:
                    raise self._clash(readings[0], row)
            texts.append([places[place] for place in sorted(places)])
            before_gaps += [a[0] for a, b in pairwise(texts[-1]) if jumps(a[0], b[0])]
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
        clashes = {}
        for column in filter(self._has_numbers, self._named(_POSITIONS)):
            try:
                return self.by_position(groups, [column])
            except FormatError as error:  # It may count within each sentence.
                clashes[column] = error
        texts = self.as_in_file(groups)
        steps = [(before[0], after[0]) for text in texts for before, after in pairwise(text)]
        for column, clash in clashes.items():
            if self._out_of_step(steps, groups, column):
                raise clash
        for column in filter(self._has_numbers, self._named(_IDS)):
            if wrong := self._out_of_step(steps, groups, column):
                raise self._disorder(wrong[0], f"{self.table.header[column]!r} jumps here")
        repeats = [after for before, after in steps if self.words[before] == self.words[after]]
        if len(repeats) >= max(len(steps) / 3, _REPEATS):
            raise self._disorder(repeats[0], "many rows repeat the word before them")
        if len(steps) >= _SORTED_WORDS and self._is_alphabetical(steps):
            raise self._disorder(0, "the words are in alphabetical order")
        return texts

    def as_in_file(self, groups: Sequence[int]) -> list[list[_Readings]]:
        """Take each participant's rows of each group in the order of the table."""
        texts = self._grouped(groups, self._named(_PARTICIPANTS))
        return [[[row] for row in rows] for rows in texts]

    def _out_of_step(
        self, steps: Sequence[tuple[int, int]], groups: Sequence[int], column: int
    ) -> list[int]:
        """List the rows whose number neither follows the last, nor starts a sentence anew."""
        jumps, wrong = self._jump_test(groups, column), []
        may_repeat = "region" in self.table.header[column].lower()
        for before, after in steps:
            last, number = self._number(before, column), self._number(after, column)
            starts_anew = number <= 1 and ends_with_stop(self.words[before][-1])
            rises = number > last or (may_repeat and number == last)
            if jumps(before, after) or not (rises or starts_anew):
                wrong.append(after)
        return wrong

    def _jump_test(self, groups: Sequence[int], column: int) -> Callable[[int, int], bool]:
        """Make a test for positions that are missing between two rows. An empty region is not."""
        empty = set()
        for row in self.empty:
            with suppress(FormatError):
                empty.add((self._key(row, groups), self._number(row, column)))

        def jumps(before: int, after: int) -> bool:
            expected = self._number(before, column) + 1
            while (self._key(before, groups), expected) in empty:
                expected += 1
            return self._number(after, column) > expected

        return jumps

    def _is_alphabetical(self, steps: Sequence[tuple[int, int]]) -> bool:
        """Tell whether nearly all first letters are in order. Programs differ over the rest."""
        initials = {row: words[0][0].lower() for row, words in self.words.items()}
        return sum(initials[a] > initials[b] for a, b in steps) < len(steps) / _SORTED_WORDS

    def _grouped(self, groups: Sequence[int], readers: Sequence[int] = ()) -> list[list[int]]:
        """Collect the rows that agree in all these columns. Only `readers` may have empty cells."""
        found: dict[tuple[str, ...], list[int]] = defaultdict(list)
        for row in self.words:
            found[self._key(row, [*groups, *readers])].append(row)
        for key, rows in found.items():
            if "" in key[: len(groups)]:
                name = self.table.header[groups[key.index("")]]
                raise self._error(rows[0], f"{name!r} is empty, so this word is in no text")
        return list(found.values())

    def _has_numbers(self, column: int) -> bool:
        """Tell a column of positions from one of parts of speech or of names for regions."""
        return bool(_NUMBER.fullmatch(self._cell(next(iter(self.words)), column)))

    def _key(self, row: int, columns: Sequence[int]) -> tuple[str, ...]:
        return tuple([self._cell(row, column) for column in columns])

    def _named(self, names: re.Pattern[str]) -> list[int]:
        return [column for column, name in enumerate(self.table.header) if names.fullmatch(name)]

    def _cell(self, row: int, column: int) -> str:
        return self.table.rows[row].cells[column].strip()

    def _number(self, row: int, column: int) -> float:
        cell = self._cell(row, column)
        with suppress(ValueError):
            if abs(number := float(cell)) < _GREATEST_POSITION:
                return number
        raise self._error(row, f"{self.table.header[column]!r} has {cell!r:.40}, not a number")

    def _clash(self, first: int, second: int) -> FormatError:
        earlier, later = (" ".join(self.words[row]) for row in (first, second))
        return self._error(
            second,
            f"{later!r:.40} has the same group and position as {earlier!r:.40} on line"
            f" {self.table.rows[first].line}; add the column that tells their texts apart, such as"
            f" the condition, with another --group{_OR_AS_IN_FILE}",
        )

    def _disorder(self, row: int, sign: str) -> FormatError:
        advice = "name the columns that tell the texts apart with --group, and the positions with"
        return self._error(row, f"{sign}; {advice} --order{_OR_AS_IN_FILE}")

    def _error(self, row: int, why: str) -> FormatError:
        return FormatError(why, self.table.path, self.table.rows[row].line)

    def _note(self, row: int, why: str) -> None:
        self.complain(Problem(self.table.path, self.table.rows[row].line, "", "note", why))
