"""How labels and words are spelled for disco-dop, and how they are read again.

A *symbol* of the grammar is a label with up to three marks, which disco-dop itself takes off:

    VP|<r:NP>^<S>_2

`|<r:NP>` makes it a piece of a binarised VP, `^<S>` names the phrases above, and `_2` is its
fan-out. A fourth mark is our own, and stays in a parse: the tag `$,/ROOT` belongs under the ROOT.
"""

import re
from urllib.parse import unquote

from ...formats.discbracket import unescaped
from ...runtime.caches import Memo
from ...trees.label import ROOT, Label
from ...trees.spelling import DISCO_BRACKETS, encode_match

PIECE = "|<"
ANCESTORS = "^<"
FAN_OUT = "_"
BLOCK = "*"  #: `VP_2*0` is the first block of a `VP_2`.
LOWERED = f"/{ROOT}"
SEPARATOR = ";"  #: It stands between the labels within a mark.
NO_PARSE = "NOPARSE"
#: It stands for a space within a word. Unlike `_` or `%20`, it is in no ordinary text.
SPACE = "\N{OPEN BOX}"

#: The characters that mean something in a symbol, and the names that disco-dop keeps for itself.
_RESERVED = re.compile(rf"[\s\0()|^<>_*/@;%]|\A(?=(?:{ROOT}|{NO_PARSE}|Epsilon)\Z).")
_ENDS_A_CATEGORY = re.compile(r"[-=#]")
_MARK = re.compile(r"[|^_/]")
_BREAKS_A_WORD = re.compile(r"[ \t\n\r\0]")


def spell_label(label: Label, with_function: bool) -> str:
    """Spell a label so that `read_label` gives its category, and any function, back.

    >>> labels = Label.parse("NP-SBJ"), Label.of("$("), Label.of("A_2"), Label.of("IP-INF")
    >>> [spell_label(label, with_function=True) for label in labels]
    ['NP-SBJ', '$%28', 'A%5F2', 'IP%2DINF']
    """
    category = _RESERVED.sub(encode_match, label.category)
    function = _RESERVED.sub(encode_match, label.function) if with_function else ""
    if Label.parse(category + function).category != category:
        category = _ENDS_A_CATEGORY.sub(encode_match, category)
    return category + function


def read_label(symbol: str) -> Label:
    """Find the treebank's label in a symbol.

    >>> read_label("VP-OC^<S>_2"), read_label("$%28/ROOT")
    (<Label VP-OC>, <Label $(>)
    """
    return _LABELS[symbol]


def _read_label(symbol: str) -> Label:
    text, *_ = _MARK.split(symbol)
    category = Label.parse(text).category
    return Label.of(unquote(category), unquote(text.removeprefix(category)))


_LABELS = Memo(_read_label)


def as_token(word: str) -> str:
    """Spell a word for disco-dop's input, where a space ends it."""
    return _BREAKS_A_WORD.sub(SPACE, word)


def spell_word(word: str) -> str:
    """Spell a word for a tree or for the lexicon.

    >>> spell_word("(a b)")
    '#LRB#a␣b#RRB#'
    """
    for name, bracket in DISCO_BRACKETS.items():
        word = word.replace(bracket, name)
    return as_token(word)


def read_word(text: str) -> str:
    """Undo `spell_word`."""
    return unescaped(text).replace(SPACE, " ")
