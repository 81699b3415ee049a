"""The words of a sentence to parse, their spellings, and the lines that they come in."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from ...errors import FormatError
from ...formats.files import decode, read_bytes
from ...limits import MAX_CHARACTERS

AUTO = "auto"
#: These are the choices of `--input`.
INPUTS = (AUTO, "tokens", "tagged", "text")

#: NUL, a soft hyphen, zero-width spaces, marks of direction, and a terminal's colour codes.
_INVISIBLE = re.compile(r"[\0\u00ad\u200b\u2060\ufeff\u200e\u200f]|\x1b\[[\d;]*m")
_APOSTROPHE = re.compile(r"[’ʼ]|(?<=[^\W\d])[‘´](?=[^\W\d])")
#: After these, a straight apostrophe that stands by itself opens a quotation.
_NO_OWNERS = frozenset(["'s", "as", "does", "has", "his", "is", "its", "says", "this", "us", "was"])


class Tokens(NamedTuple):
    """The words of a sentence, with their tags if the user has given them."""

    words: Sequence[str]
    tags: Sequence[str] | None = None

    def certain_tags(self) -> Sequence[str]:
        """Give the user's tags, or else those that the words so far settle. The others are empty.

        An apostrophe after an *s* is the Penn Treebank's possessive if no quotation is open. A
        model that sees only the last few words cannot tell that.

        >>> Tokens(["the", "boys", "'", "`", "dogs", "'"]).certain_tags()
        ['', '', 'POS', '', '', '']
        """
        if self.tags:
            return self.tags
        tags, is_quoted = [], False
        for before, word in pairwise(["", *self.words]):
            may_own = before.lower().endswith("s") and before.lower() not in _NO_OWNERS
            is_possessive = may_own and word in ("'", "’") and not is_quoted
            if word in ("'", "’", "`", "‘") and not is_possessive:
                is_quoted = not is_quoted
            tags.append("POS" if is_possessive else "")
        return tags


def folded(text: str) -> str:
    """Bring text into one form, however its accents and apostrophes were typed.

    >>> folded("l’e\\u0301te\\u0301")
    "l'été"
    """
    return _APOSTROPHE.sub("'", unicodedata.normalize("NFC", _INVISIBLE.sub("", text)))


def read_lines(path: str, encoding: str | None = None) -> Iterator[list[tuple[int, str]]]:
    """Yield the numbered lines of a file, as many at a time as have been read."""
    number, rest = 1, ""
    try:
        for text in decode(read_bytes(path), encoding):
            *lines, rest = (rest + text).split("\n")
            yield list(enumerate(lines, number))
            number += len(lines)
            if len(rest) > MAX_CHARACTERS:
                raise FormatError("a line has no end", line=number)
    except FormatError as error:
        raise FormatError(error.cause, path, error.line) from None
    if rest:
        yield [(number, rest)]
