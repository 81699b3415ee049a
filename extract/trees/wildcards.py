"""Compare words and labels with patterns that have gaps in them."""

import fnmatch
import glob
from collections.abc import Callable, Sequence
from functools import partial

WILDCARD = "*"


def wildcard_test(pieces: Sequence[str]) -> Callable[[str], bool]:
    """Make a test for the texts that consist of these pieces, with anything between them.

    >>> list(filter(wildcard_test(["un", "?"]), ["un?", "unlikely?", "unto"]))
    ['un?', 'unlikely?']
    """
    return partial(fnmatch.fnmatchcase, pat="*".join(map(glob.escape, pieces)))


def fits(text: str, pattern: str) -> bool:
    """Compare a text with a pattern in which `*` stands for any characters, or for none.

    >>> [fits(tag, "VB*") for tag in ("VB", "VBD", "ADVB")]
    [True, True, False]
    """
    return wildcard_test(pattern.split(WILDCARD))(text) if WILDCARD in pattern else text == pattern
