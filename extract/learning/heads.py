"""The evidence for heads that the trees themselves give."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping
from itertools import permutations
from typing import NamedTuple

from ..annotate.rules import Side
from .links import is_closed_class
from .sample import Phrase, Trees, by_category

_NEARLY_ALWAYS = 0.85
_MOSTLY = 0.75
_HARDLY_EVER = 0.03
_NOTICEABLE = 0.015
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
    marks: defaultdict[str, list[str]] = defaultdict(list)
    uses: Counter[str] = Counter()
    on_words: Counter[str] = Counter()
    for phrase in phrases:
        for child in phrase.children:
            uses.update(child.label.functions)
            on_words.update(() if child.children else child.label.functions)
    branching = by_category(phrase for phrase in phrases if len(phrase.children) > 1)
    for category, group in branching.items():
        once: Counter[str] = Counter()
        repeated: Counter[str] = Counter()
        for phrase in group:
            functions = Counter(f for child in phrase.children for f in child.label.functions)
            for function, count in functions.items():
                (once if count == 1 else repeated)[function] += 1
        fitting = [
            function
            for function, count in once.items()
            if count >= _NEARLY_ALWAYS * (len(group) + 1)
            and repeated[function] <= _HARDLY_EVER * len(group)
            and on_words[function] > uses[function] / 2
        ]
        if fitting:
            marks[max(fitting, key=uses.__getitem__)].append(category)
    fewest = _HARDLY_EVER * sum(map(len, branching.values()))  # A rarer one fits by chance.
    return {
        function: marks[function]
        for function, _ in uses.most_common()
        if sum(len(branching[category]) for category in marks[function]) > fewest
    }


def leaning_words(phrases: list[Phrase]) -> set[tuple[str, str]]:
    """Find the pairs of tags of which the first needs the second, and the second not the first.

    The phrases are of one category. A German article hardly stands in one without a noun, but a
    noun does without an article. So the article is not the head.
    """
    tag_sets = Counter(
        frozenset(child.label.category for child in phrase.children if not child.children)
        for phrase in phrases
    )
    alone: Counter[str] = Counter()
    together: Counter[tuple[str, str]] = Counter()
    for tags, count in tag_sets.items():
        alone.update(dict.fromkeys(tags, count))
        together.update(dict.fromkeys(permutations(tags, 2), count))
    return {
        (tag, other)
        for (tag, other), count in together.items()
        if _NEARLY_ALWAYS * alone[other] > count >= _NEARLY_ALWAYS * (alone[tag] + 1)
    }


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
        if own.total() - own[""] >= _NEARLY_ALWAYS * own.total()
        and max(own.values()) < _MOSTLY * own.total()
    }


def head_shares(
    productions: Mapping[Production, int], uses: Mapping[str, int]
) -> dict[str, dict[str, float]]:
    """For each category of phrase, estimate how often a child of each category is its head.

    A phrase cannot do without a head. So its heads are the categories of which it always has one,
    and which are seldom needed as dependents: every VP has some verb, and verbs stand nowhere else.

    Each phrase divides one vote among its children. A child's part is in proportion to the votes
    that its category got from such phrases, and in inverse proportion to those of its `uses` in the
    whole treebank that got none. The vote is repeated until it settles.

    >>> phrases = {Production("VP", ("V", "NP")): 60, Production("VP", ("V",)): 40}
    >>> shares = head_shares(phrases, uses={"V": 100, "NP": 160})
    >>> round(shares["VP"]["V"], 1), round(shares["VP"]["NP"], 1)
    (1.0, 0.0)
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
    # One more phrase is counted than was seen, so that a single example proves nothing.
    return {
        parent: {child: received / (present[parent][child] + 1) for child, received in own.items()}
        for parent, own in votes.items()
    }


def head_side(phrases: Iterable[Phrase], heads: Collection[str] | None = None) -> Side:
    """Find the side to take a head from, by the phrases in which only one child could be it.

    Where most dependents come before the head, the last of two candidates is the head. Without
    `heads`, the candidates are the children that repeat their phrase's category.
    """
    before = after = 0
    for phrase in phrases:
        wanted = heads or [phrase.category]
        places = [i for i, category in enumerate(phrase.child_categories) if category in wanted]
        if len(places) == 1:
            before += places[0]
            after += len(phrase.children) - places[0] - 1
    return "right" if before > after else "left"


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
        if len(words) >= _NOTICEABLE * len(head_words)
        and is_closed_class(words)
        and (sister == category or not is_closed_class(own_words[sister]))
    ]
