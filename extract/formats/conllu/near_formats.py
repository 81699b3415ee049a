"""Say what keeps a table of dependencies from being read as CoNLL-U."""

import re

from .table import COLUMNS

#: The row of a first word, with a number in a later column, above that of a second or a blank line.
_FIRST_ROW = re.compile(r"(?m)^1(?=[ \t])(?=.*?[ \t][0-9]++\s).*+(?=\n(?:2[ \t]|[ \t]*+$))")
#: Malt-TAB has a word, its tag, its head and perhaps its relation.
_MALT_ROWS = re.compile(r"\s*+(?:\S++\t\S++\t[0-9]++(?:\t\S++)?\n){2}")
_NEEDED = f"CoNLL-U has the {len(COLUMNS)} columns {' '.join(COLUMNS)}"


def difference_from_conllu(head: str) -> str:
    r"""Name the cause for a file that begins with `head`, or nothing if it is no such table.

    >>> difference_from_conllu("1 Go go VERB VB _ 0 root _ _\n")
    'its columns are parted by spaces, and CoNLL-U needs tabs'
    """
    if re.match(r"\s*+#\s*+global\.columns", head):
        return f"it is CoNLL-U Plus, with columns of its own; {_NEEDED}"
    if _MALT_ROWS.match(head):
        return f"it looks like Malt-TAB, whose rows have no ID; {_NEEDED}"
    if not (row := _FIRST_ROW.search(head)):
        return ""
    cells = row[0].rstrip().split("\t")
    if len(cells) < len(COLUMNS) == len(row[0].split()):
        return "its columns are parted by spaces, and CoNLL-U needs tabs"
    if len(cells) == 1:
        return ""
    if len(cells) >= 14 and cells[8].isdecimal():
        return f"it looks like CoNLL-2009, with HEAD in column 9; {_NEEDED}"
    if len(cells) == len(COLUMNS):
        return f"its seventh column has no numbers; {_NEEDED}"
    return f"its rows have {len(cells)} columns; {_NEEDED}"
