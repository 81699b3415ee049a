"""Read CoNLL-U and CoNLL-X as trees."""

import re
from collections.abc import Sequence

from ...runtime.caches import Memo
from ...trees.label import EMPTY_TAG, Label
from ...trees.node import Sentence
from ..record import Reader, ReadOptions, Record
from .projection import HEAD, Arc, projected
from .remainder import Remainder
from .table import NONE, id_in, records, table_of

#: The row of a first word. In other tables, such a row follows a header or another row.
_FIRST_WORD = re.compile(
    r"(?m)(?:\A|^(?:[ \t]*|#.*|ID\t.*|[01][-.][0-9]+\t.*)\n) *+1\t(?:[^\t\n]*+\t){5}"
    r" *+(?:[0-9]++|_) *+\t[^\t\n]*+(?:(?:\t[^\t\n]*+){2})?[ \t]*+$"
)
#: In a label, these would end the category or a function.
_SEPARATORS = re.compile(r"[-=/#\s]")
_UNKNOWN_TAG = "X"


def recognises(head: str) -> bool:
    return bool(_FIRST_WORD.search(head))


def parse(record: Record, options: ReadOptions) -> Sentence:
    table = table_of(record)
    columns = table.columns
    tags = tuple(map(_CATEGORIES.__getitem__, table.tags()))
    relations = tuple(map(_RELATIONS.__getitem__, columns["DEPREL"]))
    arcs = list(map(Arc, table.heads, relations))
    sentence = projected(id_in(record.text) or record.id, columns["FORM"], tags, arcs, table.lines)
    sentence.lemmas, sentence.morphology = _values(columns["LEMMA"]), _values(columns["FEATS"])
    sentence.repairs += table.repairs

    blank = (NONE,) * len(tags)
    from_tree = {"UPOS": tags, "XPOS": blank, "DEPREL": relations, "DEPS": blank, "MISC": blank}
    others = {name: columns[name] for name, cells in from_tree.items() if cells != columns[name]}
    sentence.conllu = Remainder(table.comments, table.other_rows, others).text()
    return sentence


def _values(cells: Sequence[str]) -> list[str] | None:
    """Clean a column of lemmas or features. Return None if it has no value at all."""
    values = ["" if cell == NONE else cell for cell in cells]
    return values if any(values) else None


def _category(tag: str) -> str:
    """Spell a tag so that all of it is a category.

    >>> [_category(tag) for tag in ["NOUN", "-LRB-", "v-fin", "_"]]
    ['NOUN', '-LRB-', 'v_fin', 'X']
    """
    if tag == NONE:
        return _UNKNOWN_TAG
    is_whole = tag.split() == [Label.parse(tag).category] and tag != EMPTY_TAG
    return tag if is_whole else _SEPARATORS.sub("_", tag)


def _relation(cell: str) -> str:
    """Spell a relation as one function, and not as the one that marks heads."""
    return f"{cell}_" if cell == HEAD else _SEPARATORS.sub("_", cell)


_CATEGORIES = Memo(_category, limit=50_000)
_RELATIONS = Memo(_relation, limit=50_000)

READER = Reader(recognises, records, parse, id_in)
