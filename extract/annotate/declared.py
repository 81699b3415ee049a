"""Catch the mistyped names in a rule file, which would otherwise just never match."""

from collections.abc import Collection
from difflib import get_close_matches

from ..errors import RuleError
from ..trees.label import Label
from ..trees.wildcards import WILDCARD, fits
from .patterns import SAME, Pattern


class DeclaredLabels:
    """The table `[labels]`. A kind of label that it leaves empty is not checked."""

    def __init__(
        self, phrases: frozenset[str], tags: frozenset[str], functions: frozenset[str]
    ) -> None:
        # A pattern sees the category `v-fin` as `v` with the function `fin`.
        extended = [Label.of(category) for category in phrases | tags if "-" in category]
        bases = {label.base for label in extended}
        extensions = {extension for label in extended for extension in label.extensions}
        self._categories = phrases | tags | bases | {SAME} if phrases and tags else frozenset()
        self._tags = tags | bases
        self._functions = functions | extensions if functions else frozenset()

    def check(self, pattern: Pattern) -> None:
        """Raise `RuleError` if a pattern has a label that is not declared."""
        for term in pattern.terms:
            if self._categories:
                _refuse_undeclared([term.category], self._categories, "label")
                for condition in term.lexical:
                    if condition.on == "tag":
                        _refuse_undeclared(condition.values, self._tags, "tag")
            if self._functions:
                _refuse_undeclared(term.functions, self._functions, "function")


def _refuse_undeclared(found: Collection[str], declared: Collection[str], what: str) -> None:
    """Refuse a label that is not declared, and a wildcard that fits none that is."""
    for label in sorted(found):
        if label in declared or label == WILDCARD:
            continue
        if not any(fits(other, label) or fits(label, other) for other in declared):
            refuse_unknown([label], declared, what)


def refuse_unknown(found: Collection[str], known: Collection[str], what: str = "key") -> None:
    """Raise `RuleError` for the first name that is not known, and suggest one that is."""
    for item in found:
        if item not in known:
            spellings = {name.lower(): name for name in sorted(known)}
            close = get_close_matches(item.lower(), spellings, n=1)
            hint = f"; did you mean {spellings[close[0]]!r}?" if close else ""
            where = "" if what in ("key", "rule") else " (it is not in [labels])"
            raise RuleError(f"unknown {what} {item!r}{where}{hint}")
