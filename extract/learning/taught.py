"""Learn head rules from phrases whose heads are known, as parallel dependencies make them.

The rules for a category are a list of *tiers*. A tier is a pattern with a side: of the children
that match, it takes the first from that side. The most reliable tier is put first, and the next one
is learned from the phrases that it leaves.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from itertools import groupby
from typing import NamedTuple

from ..annotate.patterns import ANY
from ..annotate.rules import Side
from ..trees.label import Label
from ..trees.node import Node
from .draft import DraftRule
from .sample import Phrase, by_category
from .spelling import function_pattern_for, pattern_for

_MOST_TIERS, _MOST_TERMS = 12, 12
_CANDIDATE_TERMS = 60  #: Only the terms that most often fit a head are tried.
_FEWEST_RIGHT = 2
_COMMON_FUNCTION = 0.03  #: A function that marks fewer of the heads would only fit by chance.


class Example(NamedTuple):
    """The children of a phrase, each as the terms that fit it, and which one is the head."""

    children: tuple[tuple[str, ...], ...]
    head: int


class Tier(NamedTuple):
    """A pattern and its side, with how it does on the examples that it decides."""

    terms: tuple[str, ...]
    side: Side
    right: int
    decided: int

    @property
    def reliability(self) -> float:
        """One mistake is added, so that a few examples count for less than many."""
        return self.right / (self.decided + 1)


def taught_rules(phrases: list[Phrase], heads: Mapping[Node, Node]) -> Iterator[DraftRule]:
    """Write the head rules. `heads` has the head child of those phrases for which it is known."""
    known = [p for p in phrases if len(p.children) > 1 and heads.get(p.node) in p.children]
    for category, group in by_category(known).items():
        labels = Counter(
            (tuple(child.label for child in p.children), p.children.index(heads[p.node]))
            for p in group
        )
        examples = Counter[Example]()
        for (children, head), count in labels.items():
            examples[Example(tuple(map(_terms, children)), head)] += count
        runs = groupby(_tiers(examples), key=lambda tier: tier.side)
        for number, (side, run) in enumerate(runs, 1):
            tiers = list(run)
            right, decided = sum(tier.right for tier in tiers), sum(tier.decided for tier in tiers)
            why = f"It agrees with the dependencies in {right:,} of {decided:,} phrases."
            priority = [" ".join(tier.terms) for tier in tiers]
            keys = {"parent": pattern_for([category]), "priority": priority, "side": side}
            name = f"head of {category}" if number == 1 else f"head of {category}, rule {number}"
            yield DraftRule("head", name, why, keys)


def _terms(label: Label) -> tuple[str, ...]:
    return (*pattern_for([label.category]).split(), *function_pattern_for(label.functions).split())


def _tiers(examples: Mapping[Example, int]) -> Iterator[Tier]:
    """Yield the most reliable tier, and go on with the examples that it does not decide."""
    sides: list[Side] = ["left", "right"]
    for _ in range(_MOST_TIERS):
        grown = [tier for side in sides for tier in _growing_tier(examples, side)]
        best = max(grown, key=lambda tier: tier.reliability, default=None)
        if best is None or best.right < _FEWEST_RIGHT:
            return
        yield best
        sides.sort(key=lambda side: side != best.side)  # If the side makes no difference, it stays.
        terms = set(best.terms)
        examples = {e: n for e, n in examples.items() if all(map(terms.isdisjoint, e.children))}


def _growing_tier(examples: Mapping[Example, int], side: Side) -> Iterator[Tier]:
    """Add the term that makes a tier most reliable, again and again, and yield each stage.

    A stage may be worse than the one before. A tier of singular nouns fails wherever a plural
    follows, and is right only once it has all the tags of nouns.
    """
    counts = list(examples.values())
    heads: list[int] = []  # Here a child's place is counted from `side`.
    places: defaultdict[str, dict[int, int]] = defaultdict(dict)  # A term's first, by example.
    as_head: Counter[str] = Counter()
    for number, (children, head) in enumerate(examples):
        as_head.update(dict.fromkeys(children[head], counts[number]))
        heads.append(head if side == "left" else len(children) - 1 - head)
        for place, terms in enumerate(children if side == "left" else reversed(children)):
            for term in terms:
                places[term].setdefault(number, place)
    tier = Tier((), side, right=0, decided=0)
    chosen: dict[int, int] = {}  # For each example that the tier decides, the place that it takes.

    def with_term(term: str) -> Tier:
        right, decided = tier.right, tier.decided
        for number, place in places[term].items():
            earlier = chosen.get(number)
            if earlier is None:
                decided += counts[number]
            elif earlier <= place:
                continue
            if earlier == heads[number]:
                right -= counts[number]
            if place == heads[number]:
                right += counts[number]
        return Tier((*tier.terms, term), side, right, decided)

    fewest = _COMMON_FUNCTION * sum(counts)
    commonest = as_head.most_common(_CANDIDATE_TERMS)
    unused = [term for term, count in commonest if count >= fewest or not term.startswith(ANY)]
    while unused and len(tier.terms) < _MOST_TERMS:
        tier = max(map(with_term, unused), key=lambda longer: longer.reliability)
        yield tier
        unused.remove(added := tier.terms[-1])
        for number, place in places[added].items():
            chosen[number] = min(place, chosen.get(number, place))
