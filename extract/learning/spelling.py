"""Write a treebank's labels as the patterns of a rule file."""

import re
from collections.abc import Iterable

from ..annotate.patterns import can_name, parse_pattern
from ..errors import RuleError
from ..trees.spelling import squared

#: As a pattern, the label `S*` would be a wildcard and fit `SBAR` too. A space ends a term.
_FITS_OTHERS = re.compile(r"(\A|\w)\*| ")


def pattern_for(categories: Iterable[str], form: str = "{}") -> str:
    """Write a term in this `form` for each category, but for any that no such term can name.

    >>> pattern_for(["NP", "$(", "S*", "@home"])
    'NP $['
    >>> pattern_for(["NP", "!"], "{}[bare]")
    'NP[bare]'
    """
    terms = map(form.format, filter(_is_plain, map(squared, categories)))
    return " ".join(filter(_is_term, terms))


def function_pattern_for(functions: Iterable[str]) -> str:
    """Write the pattern for the nodes that have one of these functions.

    >>> function_pattern_for(["SBJ", "OBJ"])
    '*-SBJ *-OBJ'
    """
    return " ".join(f"*-{function}" for function in nameable_functions(functions))


def nameable_functions(functions: Iterable[str]) -> list[str]:
    return [function for function in functions if _is_plain(f"X-{function}")]


def _is_plain(label: str) -> bool:
    return label.isprintable() and not _FITS_OTHERS.search(label) and can_name(label)


def _is_term(text: str) -> bool:
    try:
        parse_pattern(f"* {text}", classes={})  # A term with `!` is no pattern on its own.
    except RuleError:
        return False
    return True
