"""The evidence for heads that the trees themselves give."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping
from itertools import permutations
from typing import NamedTuple

from ..annotate.rules import Side
from .links import is_closed_class
from .sample import Phrase, Trees, by_category
from .thresholds import HARDLY_EVER, MOSTLY, NEARLY_ALWAYS, share

_MOST_TAGS = 12  #: A phrase with more different tags is a list, and says nothing about pairs.
_FEWEST_AUXILIARIES = 0.015  #: They are at least this share of the heads.
_ROUNDS = 12
#: Each category is taken to be a dependent so many times more than was seen. A rare one then does
#: not outvote a common one by chance.
_UNSEEN_DEPENDENTS = 20


class Production(NamedTuple):
    """The category of a phrase, and those of the children that could head it."""

    parent: str
    children: tuple[str, ...]


def head_marks(phrases: list[Phrase]) -> dict[str, list[str]]:
    """Find the functions that mark heads, the commonest first, and the categories in which they do.

    Such a function stands exactly once in nearly every phrase of a category. So does that of
    subjects, but a head's stands mostly on words.
    """
    children = [child for phrase in phrases for child in phrase.children]
    uses = Counter(function for child in children for function in child.label.functions)
    on_words = Counter(f for child in children if not child.children for f in child.label.functions)
    branching = by_category(phrase for phrase in phrases if len(phrase.children) > 1)
    marks: defaultdict[str, list[str]] = defaultdict(list)
    for category, group in branching.items():
        if fitting := [f for f in _once_in_each(group) if on_words[f] > uses[f] / 2]:
            marks[max(fitting, key=uses.__getitem__)].append(category)
    fewest = HARDLY_EVER * sum(map(len, branching.values()))  # A rarer one fits by chance.
    return {
        function: marks[function]
        for function, _ in uses.most_common()
        if sum(len(branching[category]) for category in marks[function]) > fewest
    }


def _once_in_each(phrases: list[Phrase]) -> list[str]:
    """List the functions that nearly each of these phrases has once, and hardly any twice."""
    once: Counter[str] = Counter()
    repeated: Counter[str] = Counter()
    for phrase in phrases:
        functions = Counter(f for child in phrase.children for f in child.label.functions)
        once.update(function for function, count in functions.items() if count == 1)
        repeated.update(function for function, count in functions.items() if count > 1)
    return [
        function
        for function, count in once.items()
        if share(count, len(phrases)) >= NEARLY_ALWAYS
        and share(repeated[function], len(phrases)) <= HARDLY_EVER
    ]


def leaning_words(phrases: list[Phrase]) -> dict[str, set[str]]:
    """For each tag, find the tags that it cannot do without, and which can do without it.

    The phrases are of one category. A German article hardly stands in one without a noun, but a
    noun does without an article. So beside a noun, the article is not the head.
    """
    tag_sets = Counter(
        frozenset(child.label.category for child in phrase.children if not child.children)
        for phrase in phrases
    )
    present: Counter[str] = Counter()
    together: Counter[tuple[str, str]] = Counter()
    for tags, count in tag_sets.items():
        if len(tags) <= _MOST_TAGS:
            present.update(dict.fromkeys(tags, count))
            together.update(dict.fromkeys(permutations(tags, 2), count))
    needed: defaultdict[str, set[str]] = defaultdict(set)
    for (tag, other), count in together.items():
        if share(count, present[tag]) >= NEARLY_ALWAYS > count / present[other]:
            needed[tag].add(other)
    return dict(needed)


def governed_phrases(phrases: list[Phrase]) -> set[str]:
    """Find the children that nearly always have a function in these phrases, but not the same.

    A relative pronoun is in every relative clause, but as its subject or object, not as its head.
    """
    functions: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for phrase in phrases:
        for child in phrase.children:
            if child.children:
                functions[child.label.category][child.label.function] += 1
    return {
        category
        for category, own in functions.items()
        if own.total() - own[""] >= NEARLY_ALWAYS * own.total()
        and max(own.values()) < MOSTLY * own.total()
    }


def head_votes(
    productions: Mapping[Production, int], uses: Mapping[str, int]
) -> dict[str, dict[str, float]]:
    """For each category of phrase, estimate how many are headed by a child of each category.

    A phrase cannot do without a head. So its heads are the categories of which it always has one,
    and which are seldom needed as dependents: every VP has some verb, and verbs stand nowhere else.

    Each phrase divides one vote among its children. A child's part is in proportion to the votes
    that its category got from such phrases, and in inverse proportion to those of its `uses` in the
    whole treebank that got none. The vote is repeated until it settles.

    >>> phrases = {Production("VP", ("V", "NP")): 60, Production("VP", ("V",)): 40}
    >>> votes = head_votes(phrases, uses={"V": 100, "NP": 160})
    >>> round(votes["VP"]["V"]), round(votes["VP"]["NP"])
    (100, 0)
    """
    present: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for (parent, children), count in productions.items():
        present[parent].update(dict.fromkeys(children, count))
    votes = {parent: dict[str, float](counts) for parent, counts in present.items()}
    as_dependent = dict[str, float](uses)
    for _ in range(_ROUNDS):
        earlier, votes = votes, {parent: dict.fromkeys(own, 0.0) for parent, own in votes.items()}
        for (parent, children), count in productions.items():
            claims = [
                earlier[parent][child] / (as_dependent[child] + _UNSEEN_DEPENDENTS)
                for child in children
            ]
            vote = count / sum(claims)
            for child, claim in zip(children, claims, strict=True):
                votes[parent][child] += vote * claim
        as_dependent = dict[str, float](uses)
        for own in votes.values():
            for child, received in own.items():
                as_dependent[child] -= received
    return votes


def dependents_by_side(
    phrases: Iterable[Phrase], heads: Collection[str] = ()
) -> tuple[Counter[str], Counter[str]]:
    """Count the categories before the head and after it, where only one child is among `heads`.

    Without `heads`, that is the child which repeats its phrase's category.
    """
    before: Counter[str] = Counter()
    after: Counter[str] = Counter()
    for phrase in phrases:
        children, wanted = phrase.child_categories, heads or [phrase.category]
        places = [place for place, child in enumerate(children) if child in wanted]
        if len(places) == 1 and len(children) > 1:
            before.update(children[: places[0]])
            after.update(children[places[0] + 1 :])
    return before, after


def head_side(phrases: Iterable[Phrase], heads: Collection[str] = ()) -> Side:
    """Say which of two `heads` in one phrase wins: the last, if most dependents precede a head."""
    before, after = dependents_by_side(phrases, heads)
    return "right" if before.total() > after.total() else "left"


def served_by_auxiliaries(trees: Trees, phrases: list[Phrase], heads: Collection[str]) -> list[str]:
    """List the children beside which the usual head of these phrases is only an auxiliary.

    Many verbs can head a VP, but only a few stand beside another VP, or beside a participle. Such a
    child repeats the phrase's category, or it is a word of an open class.
    """
    category = phrases[0].category
    head_words: list[str] = []
    beside: defaultdict[str, list[str]] = defaultdict(list)  # The head words beside a category.
    own_words: defaultdict[str, list[str]] = defaultdict(list)
    for phrase in phrases:
        words = [(c.label.category, trees.words[c]) for c in phrase.children if not c.children]
        found = [word for tag, word in words if tag in heads]
        head_words += found
        if category in phrase.child_categories:
            beside[category] += found
        for tag, word in words:
            if found and tag not in heads:
                beside[tag] += found
                own_words[tag].append(word)
    if is_closed_class(head_words):
        return []
    return [
        sister
        for sister, words in beside.items()
        if len(words) >= _FEWEST_AUXILIARIES * len(head_words)
        and is_closed_class(words)
        and (sister == category or not is_closed_class(own_words[sister]))
    ]
