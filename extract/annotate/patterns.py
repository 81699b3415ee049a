"""The patterns with which rules describe nodes, such as `NP-SBJ @verb VB* !VP[tag=VBG]`."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from ..errors import RuleError
from ..trees.label import Label
from ..trees.wildcards import WILDCARD, fits

ANY = "*"
SAME = "="  #: It stands for the category of the parent.

_TERM = re.compile(r"(!?)(=|-[^-]+-|-+\Z|[^-]+?)((?:-[^-\[]+)*)((?:\[[a-z]+(?:=[^\]]+)?\])*)")
_CONDITION = re.compile(r"\[([a-z]+)(?:=([^\]]+))?\]")
_UNFINISHED = re.compile(r"\[[a-z]")

Classes = Mapping[str, Sequence[str]]  #: The members of each `@class`.


class Lexical(NamedTuple):
    """A condition on the word that heads a node, such as `[tag=VBN|VBG]`."""

    on: str  #: It is "tag" or "word".
    values: frozenset[str]
    wildcards: frozenset[str]  #: Those of the values that have a `*` among other characters.

    def accepts(self, text: str) -> bool:
        if text in self.values:
            return True
        return bool(self.wildcards) and any(fits(text, value) for value in self.wildcards)


class Term(NamedTuple):
    """One item of a pattern, for one category: `NP-SBJ[word=it]`."""

    category: str
    functions: frozenset[str]
    lexical: frozenset[Lexical]
    bare: bool  #: Whether the node must have no function.

    def accepts(self, functions: frozenset[str]) -> bool:
        """Tell whether a node with these functions has all that the term asks for."""
        for wanted in self.functions - functions:
            if WILDCARD not in wanted or not any(fits(own, wanted) for own in functions):
                return False
        return True


class Pattern:
    """It matches a node that fits one of the `wanted` terms and none of the `unwanted`."""

    __slots__ = ("unwanted", "wanted")

    def __init__(self, wanted: tuple[Term, ...], unwanted: tuple[Term, ...]) -> None:
        self.wanted, self.unwanted = wanted, unwanted

    @property
    def terms(self) -> tuple[Term, ...]:
        return self.wanted + self.unwanted


class Matches(NamedTuple):
    """The patterns that a node matches. Because of `=`, that depends on its parent."""

    in_other_category: frozenset[Pattern]  #: Under a parent of another category, or under none.
    in_own_category: frozenset[Pattern]  #: Under a parent of its own category.


NO_MATCHES = Matches(frozenset(), frozenset())


class _Uses(NamedTuple):
    """The patterns in which a term occurs."""

    wanting: list[Pattern]
    excluding: list[Pattern]


class Matcher:
    """Tries many patterns at once, and of their terms only those for the node's category."""

    def __init__(self, patterns: Iterable[Pattern]) -> None:
        self._terms: defaultdict[str, dict[Term, _Uses]] = defaultdict(dict)
        for pattern in patterns:
            for term in pattern.wanted:
                self._uses_of(term).wanting.append(pattern)
            for term in pattern.unwanted:
                self._uses_of(term).excluding.append(pattern)
        self._wildcards = [category for category in self._terms if WILDCARD in category]

    def _uses_of(self, term: Term) -> _Uses:
        return self._terms[term.category].setdefault(term, _Uses([], []))

    def __call__(self, label: Label, holds: frozenset[Lexical] = frozenset()) -> Matches:
        """Match a node with this label, whose head word meets the conditions in `holds`.

        A label is matched as it is spelled, so the category `IP-INF` fits `IP` and `*-INF` too.
        """
        functions = frozenset(label.extensions + label.functions)
        wanted: set[Pattern] = set()
        unwanted: set[Pattern] = set()

        def match_terms_for(category: str) -> None:
            for term, uses in self._terms[category].items():
                has_all = term.lexical <= holds and term.accepts(functions)
                if has_all and not (term.bare and label.function):
                    wanted.update(uses.wanting)
                    unwanted.update(uses.excluding)

        match_terms_for(label.base)
        for category in self._wildcards:
            if category == ANY or fits(label.base, category):
                match_terms_for(category)
        in_other_category = frozenset(wanted - unwanted)
        match_terms_for(SAME)
        return Matches(in_other_category, frozenset(wanted - unwanted))


def parse_pattern(text: str, classes: Classes) -> Pattern:
    """Read a pattern. Raises `RuleError`.

    >>> pattern = parse_pattern("@nominal !*-TMP", {"nominal": ["NP", "NN"]})
    >>> match = Matcher([pattern])
    >>> labels = map(Label.parse, ["NP-SBJ", "NP-TMP", "PP"])
    >>> [pattern in match(label).in_other_category for label in labels]
    [True, False, False]
    """
    wanted: list[Term] = []
    unwanted: list[Term] = []
    for item in text.split():
        match = _TERM.fullmatch(item)
        if not match or _UNFINISHED.search(match[2]):
            raise RuleError(f"{item!r} is not a pattern like NP, NP-SBJ, *-TMP or VP[tag=VBN]")
        negated, category, functions, conditions = match.groups()
        lexical, bare = _conditions(conditions, classes)
        terms = unwanted if negated else wanted
        terms.extend(
            Term(member, frozenset(functions.split("-")[1:]), lexical, bare)
            for member in expand([category], classes)
        )
    if not wanted:
        raise RuleError(f"the pattern {text!r} matches nothing; * stands for any category")
    return Pattern(tuple(wanted), tuple(unwanted))


def can_name(category: str) -> bool:
    """Tell whether a category, written as it is, makes a pattern for itself.

    >>> [can_name(category) for category in ("v-fin", "!", "--", "*", "=", "@VP")]
    [True, True, True, False, False, False]
    """
    try:
        pattern = parse_pattern(category, {})
    except RuleError:
        return False
    is_found = pattern in Matcher([pattern])(Label.of(category)).in_other_category
    return is_found and category not in (ANY, SAME)


def expand(items: Sequence[str], classes: Classes) -> list[str]:
    """Replace each `@class` by its members."""
    members: list[str] = []
    for item in items:
        if not item.startswith("@") or item == "@":
            members.append(item)
        elif item[1:] in classes:
            members += classes[item[1:]]
        else:
            raise RuleError(f"there is no class {item[1:]!r} in [classes]")
    return list(dict.fromkeys(members))  # With repeats, classes of classes could grow fast.


def _conditions(text: str, classes: Classes) -> tuple[frozenset[Lexical], bool]:
    """Read what a term has in square brackets: the conditions on its head word, and `[bare]`."""
    lexical, bare = set(), False
    for on, values in _CONDITION.findall(text):
        if on == "bare" and not values:
            bare = True
        elif on in ("tag", "word") and values:
            members = expand(values.split("|"), classes)
            texts = frozenset(map(str.lower, members) if on == "word" else members)
            wildcards = frozenset(text for text in texts if WILDCARD in text and text != WILDCARD)
            lexical.add(Lexical(on, texts, wildcards))
        else:
            raise RuleError(f"{text!r} is none of [tag=...], [word=...] and [bare]")
    return frozenset(lexical), bare
