"""Write a treebank's labels as the patterns of a rule file."""

import re
from collections.abc import Iterable

from ..annotate.patterns import can_name
from ..trees.spelling import squared

#: As a pattern, the label `S*` would be a wildcard, and fit `SBAR` too.
_FITS_OTHERS = re.compile(r"(\A|\w)\*")


def pattern_for(categories: Iterable[str]) -> str:
    """Write the pattern for these categories, but for any that no pattern can name.

    >>> pattern_for(["NP", "$(", "S*", "@home"])
    'NP $['
    """
    return " ".join(filter(_is_plain, map(squared, categories)))


def function_pattern_for(functions: Iterable[str]) -> str:
    """Write the pattern for the nodes that have one of these functions.

    >>> function_pattern_for(["SBJ", "OBJ"])
    '*-SBJ *-OBJ'
    """
    return " ".join(f"*-{function}" for function in functions if _is_plain(f"X-{function}"))


def _is_plain(label: str) -> bool:
    is_one_term = label.isprintable() and " " not in label
    return is_one_term and not _FITS_OTHERS.search(label) and can_name(label)
