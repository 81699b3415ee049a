"""Text, lists and tables in memory, in the forms that the commands' readers give for a file."""

import os
from collections.abc import Iterable, Mapping, Sequence
from math import isnan
from typing import Any, NamedTuple, TypeAlias

from ..errors import Complain, TreegraftError
from ..parsing.text.items import Items, Stimulus, items_in
from ..parsing.text.reader import Input
from ..parsing.text.table import Header, TableRow, tidied
from ..parsing.text.word_table import WordColumns, WordTable, read_word_table

#: A string, a path, a list of sentences or words, or a table. docs/api.md has the forms.
Material: TypeAlias = str | os.PathLike[str] | Iterable[Any]

#: These stand for a file's name in messages, where the number of a row stands for its line.
_TEXT, _TABLE = "<text>", "<table>"


class _Table(NamedTuple):
    """A table whose cells may be of any type."""

    header: list[str]
    values: list[Sequence[object]]

    @property
    def rows(self) -> list[TableRow]:
        return [TableRow(n, list(map(_text, row))) for n, row in enumerate(self.values, 1)]


def listed(material: Material) -> Material:
    """Turn an iterator or a pandas `Series` into a list, and leave everything else as it is."""
    if isinstance(material, str | os.PathLike | Mapping) or hasattr(material, "columns"):
        return material
    return list(material)


def is_word_list(material: Material) -> bool:
    """Tell a list of words from one of sentences, in which some string has a space."""
    if not isinstance(material, list) or not all(_is_cell(item) for item in material):
        return False
    return len(material) > 1 and all(len(_text(item).split()) <= 1 for item in material)


def sentences_in(
    material: Material, source: Input, complain: Complain
) -> tuple[Input, str | Items | None]:
    """Give what a `SentenceReader` needs: the place of the sentences, and any content."""
    if isinstance(material, os.PathLike):
        return source._replace(path=os.fspath(material)), None
    if isinstance(material, str):
        if "." in material[:-1] and os.path.isfile(material):
            raise TreegraftError("is a file's name; give a pathlib.Path to read the file", material)
        return source._replace(path=_TEXT), material
    if table := _table(material):
        header = Header(0, "", table.header)
        rows = [TableRow(line, list(map(tidied, cells))) for line, cells in table.rows]
        items = items_in(header, rows, source.column, _TABLE, complain).items
        own = [item._replace(cells=table.values[item.line - 1]) for item in items]
        return source._replace(path=_TABLE, column=None), Items(table.header, own)
    if is_word_list(material):
        material = [" ".join(map(_text, material))]
    lines = [_text(item) if _is_cell(item) else " ".join(item) for item in material]
    stimuli = [Stimulus(number, line, []) for number, line in enumerate(lines, 1)]
    return source._replace(path=_TEXT), Items([], stimuli)


def words_in(
    material: Material, source: Input, columns: WordColumns, complain: Complain
) -> WordTable:
    """Take a table of words from a file or from memory. A plain list is its only column."""
    if isinstance(material, str | os.PathLike):
        return read_word_table(source._replace(path=os.fspath(material)), columns, complain)
    table = _table(material) or _Table([columns.words], [[word] for word in material])
    return WordTable(_TABLE, table.header, table.rows, columns, source.kind, table.values)


def _table(material: Any) -> _Table | None:
    """Read a `DataFrame`, a dictionary of columns or a list of dictionaries, if it is one."""
    if hasattr(material, "notna"):
        # Each type of column has its own missing value, and some of those have no truth value.
        cells = material.astype(object).where(material.notna(), None)
        return _Table(list(map(str, material.columns)), cells.to_numpy().tolist())
    if isinstance(material, Mapping):
        return _Table(list(map(str, material)), list(zip(*material.values(), strict=True)))
    if material and isinstance(material[0], Mapping):
        header = list({name: None for row in material for name in row})
        return _Table(
            list(map(str, header)), [[row.get(name) for name in header] for row in material]
        )
    return None


def _is_cell(item: object) -> bool:
    return isinstance(item, str) or not isinstance(item, Iterable)


def _text(cell: object) -> str:
    return "" if cell is None or (isinstance(cell, float) and isnan(cell)) else str(cell)
