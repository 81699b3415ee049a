"""Tables of results, which repeat the columns of the experimenter's table of items.

If the input has the row `7,short,She left.` under `item,condition,sentence`, then each row of
results for that sentence has those three cells. So it can go straight into a regression.
"""

from collections.abc import Iterable, Sequence
from typing import TextIO

from ..errors import Complain, Problem
from ..parsing.text.reader import Numbered, SentenceReader
from .sheets import Sheet, TextSheet


class ResultTable:
    """A table whose rows have the sentence's number, some results, and the cells of the item."""

    def __init__(
        self,
        out: TextIO | Sheet,
        columns: Sequence[str],
        reader: SentenceReader,
        last_columns: Sequence[str] = (),
    ) -> None:
        """Write the header. An item's column is renamed if one of the `columns` has its name.

        `last_columns` are further results, which follow the item's cells.
        """
        self._sheet = out if isinstance(out, Sheet) else TextSheet(out)
        self._before_item = len(columns)
        first = "sentence", *columns
        items = reader.columns(first)
        last = names_beside(items, last_columns, reader.source.path, reader.complain)
        self._sheet.begin([*first, *items, *last])

    def add(self, sentence: Numbered, rows: Iterable[Sequence[object]]) -> None:
        """Write a sentence's rows. Each has its `columns` and then its `last_columns`."""
        cut = self._before_item
        self._sheet.add([sentence.number, *row[:cut], *sentence.cells, *row[cut:]] for row in rows)


def names_beside(
    users: Sequence[str], ours: Sequence[str], path: str, complain: Complain
) -> list[str]:
    """Name our columns so that the user's can keep their names, and tell of any change.

    >>> names_beside(["Depth", "rt"], ["storage", "depth"], "rt.csv", print)
    rt.csv: note: the table has such columns already, so ours are called treegraft_depth
    ['storage', 'treegraft_depth']
    """
    taken, names = {name.lower() for name in users}, []
    for name in ours:
        while name in taken:
            name = f"treegraft_{name}"
        names.append(name)
    if changed := [name for name in names if name not in ours]:
        why = f"the table has such columns already, so ours are called {', '.join(changed)}"
        complain(Problem(path, 0, "", "note", why))
    return names
