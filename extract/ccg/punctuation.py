"""The categories of punctuation marks, which are those of CCGbank in every language."""

import unicodedata
from collections.abc import Sequence

from ..trees.spelling import plain

_BY_WORD = {",": ",", ";": ";", "`": "LQU", "``": "LQU", "''": "RQU", "'": "RQU"}
_BY_WORD |= dict.fromkeys(".?!。？！", ".") | dict.fromkeys("，、", ",")
_BY_UNICODE_CLASS = {"Ps": "LRB", "Pe": "RRB"}
_QUOTES = '"„“”«»‚‘’‹›'  # Which of them opens depends on the language.


def marks_of(words: Sequence[str]) -> list[str]:
    """Give the category that each word has if it is a mark. Quotes open and close in turn.

    >>> marks_of(["„", "(", "--", ")", "“", "?"])
    ['LQU', 'LRB', ':', 'RRB', 'RQU', '.']
    """
    names, is_in_quotes = [], False
    for word in words:
        if word.isalnum():
            names.append(":")
        elif len(word) == 1 and word in _QUOTES:
            is_in_quotes = not is_in_quotes
            names.append("LQU" if is_in_quotes else "RQU")
        else:
            kind = unicodedata.category(plain(word)[:1] or " ")
            names.append(_BY_WORD.get(word) or _BY_UNICODE_CLASS.get(kind, ":"))
    return names
