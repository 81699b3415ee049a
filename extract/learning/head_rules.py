"""Turn the evidence for heads into rules."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from ..annotate.patterns import ANY, SAME
from ..annotate.rules import Side
from .draft import Change, DraftRule
from .heads import (
    Production,
    governed_phrases,
    head_marks,
    head_side,
    head_votes,
    leaning_words,
    served_by_auxiliaries,
)
from .sample import Phrase, Trees, by_category
from .spelling import function_pattern_for, pattern_for
from .thresholds import share

_USUAL = 0.6  #: A category is a usual head if it heads this share of the phrases that have it.
_AS_STRONG = 0.8  #: With less than this part of the commonest head's share, it yields to that one.
_RECURSIVE = (
    0.1  #: In a recursive category, this share of the phrases have a child like themselves.
)
_MOST_MAKESHIFTS = 5
_MOST_SHOWN = 6  #: A comment gives the figures of so many heads.


class Ranking(NamedTuple):
    """The children that may head the phrases of one category, from the best down."""

    category: str
    served: list[str]  #: Beside one of these, a usual head is only an auxiliary.
    usual: dict[str, float]  #: Each has the share of its phrases that it heads.
    makeshifts: list[str]  #: These stand in where a phrase has no usual head.
    side: Side  #: Of two children with the same rank, the one on this side wins.
    contested: int  #: So many phrases have more than one usual head.
    is_recursive: bool  #: Whether many have a child of their own category.


class HeadEvidence:
    """All that the trees say about heads. Conjunctions are no candidates."""

    def __init__(self, trees: Trees, phrases: list[Phrase], conjunctions: Collection[str]) -> None:
        phrases = [rest for phrase in phrases if (rest := phrase.without(conjunctions)).children]
        self.marks = head_marks(phrases)
        groups = by_category(phrases)
        uses = Counter(category for phrase in phrases for category in phrase.child_categories)
        productions: Counter[Production] = Counter()
        for category, group in groups.items():
            productions.update(self._productions(group))
            # A child that repeats its phrase's category is out of the vote, and is no dependent.
            uses[category] -= sum(category in phrase.child_categories for phrase in group)
        votes = head_votes(productions, uses)
        self.rankings = [
            _ranking(trees, group, votes[category])
            for category, group in groups.items()
            if category in votes
        ]
        usual = {ranking.category: ranking.usual.keys() for ranking in self.rankings}
        self._recursive_side = head_side(
            p for p in phrases if set(p.child_categories).isdisjoint(usual.get(p.category, ()))
        )

    def _productions(self, phrases: list[Phrase]) -> Iterator[Production]:
        """Give the candidates in phrases of one category, but for those that repeat it."""
        leaning, governed = leaning_words(phrases), governed_phrases(phrases)
        for phrase in phrases:
            children = phrase.child_categories
            if phrase.category not in children:
                marked = [
                    child.label.category
                    for child in phrase.children
                    if any(phrase.category in self.marks.get(f, ()) for f in child.label.functions)
                ]
                barred = {c for c in leaning.keys() & children if leaning[c] & set(children)}
                free = [c for c in children if c not in barred and c not in governed]
                yield Production(phrase.category, tuple(marked or free or children))

    def rules(self) -> Iterator[DraftRule]:
        """Write the head rules, from the surest evidence to the weakest."""
        for number, (function, categories) in enumerate(self.marks.items()):
            why = f"It marks one child of nearly every {', '.join(categories[:_MOST_SHOWN])}."
            parent = pattern_for(categories) if number else ANY
            keys = {"parent": parent, "priority": [function_pattern_for([function])]}
            yield DraftRule("head", f"marked as {function}", why, keys)
        yield from map(_main_rule, self.rankings)
        why = "A phrase that repeats a child's category is that child with modifiers."
        keys = {"parent": ANY, "priority": [SAME], "side": self._recursive_side}
        yield DraftRule("head", "same category", why, keys)
        yield from (_makeshift_rule(ranking) for ranking in self.rankings if ranking.is_recursive)

    def other_sides(self) -> Iterator[Change]:
        """Propose to take a usual head from the other side, since word order is weak evidence."""
        marked = {category for categories in self.marks.values() for category in categories}
        for ranking in self.rankings:
            if ranking.category not in marked:
                other = ranking._replace(side="left" if ranking.side == "right" else "right")
                yield Change([_main_rule(other)], ranking.contested)


def _ranking(trees: Trees, phrases: list[Phrase], votes: Mapping[str, float]) -> Ranking:
    """Rank the children of the phrases of one category, by the share that each one heads."""
    category = phrases[0].category
    productions = [phrase.child_categories for phrase in phrases]
    voting = [children for children in productions if category not in children]
    present = Counter(child for children in voting for child in dict.fromkeys(children))
    shares = {child: share(votes.get(child, 0), count) for child, count in present.most_common()}
    usual = {child: own for child, own in shares.items() if own >= _USUAL}
    headless = [children for children in voting if usual.keys().isdisjoint(children)]
    best = Counter(max(children, key=shares.__getitem__) for children in headless)
    makeshifts = [child for child, count in best.most_common(_MOST_MAKESHIFTS) if count > 1]
    return Ranking(
        category,
        served=served_by_auxiliaries(trees, phrases, usual),
        usual=usual,
        makeshifts=sorted(makeshifts, key=lambda child: -shares[child]),
        side=head_side(phrases, usual or makeshifts),
        contested=sum(sum(child in usual for child in children) > 1 for children in productions),
        is_recursive=len(phrases) - len(voting) > _RECURSIVE * len(phrases),
    )


def _main_rule(ranking: Ranking) -> DraftRule:
    """Write a category's head rule. A recursive one's makeshifts wait for "same category"."""
    why = ""
    if shown := [f"{child} {own:.0%}" for child, own in ranking.usual.items()][:_MOST_SHOWN]:
        why = f"How often each is the head: {', '.join(shown)}."
    if ranking.served:
        why += f" Beside {' or '.join(ranking.served)} they are a few words only: auxiliaries."
    typical = next(iter(ranking.usual.values()), 0)  # This is the share of the commonest.
    strong = [child for child, own in ranking.usual.items() if own >= _AS_STRONG * typical]
    weaker = [child for child in ranking.usual if child not in strong]
    priority = list(filter(None, map(pattern_for, [ranking.served, strong, weaker])))
    if ranking.makeshifts and not ranking.is_recursive:
        priority += [SAME, *pattern_for(ranking.makeshifts).split()]
    keys = {"parent": pattern_for([ranking.category]), "priority": priority, "side": ranking.side}
    return DraftRule("head", f"head of {ranking.category}", why, keys)


def _makeshift_rule(ranking: Ranking) -> DraftRule:
    priority = pattern_for(ranking.makeshifts).split()
    keys = {"parent": pattern_for([ranking.category]), "priority": priority, "side": ranking.side}
    return DraftRule("head", f"{ranking.category} without a usual head", "", keys)
