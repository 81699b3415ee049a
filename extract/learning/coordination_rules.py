"""Write the rules for coordination. In all of them the first conjunct is the head."""

from collections.abc import Collection, Iterator, Mapping

from ..annotate.patterns import ANY, SAME
from ..trees.node import Node
from .draft import DraftRule
from .head_rules import Ranking
from .links import ConjunctPhrase, categories_of_coordination, has_conjunction
from .sample import Phrase, by_category
from .spelling import pattern_for

_AGREEMENT = 0.9  #: A rule is not written unless it agrees so often with known heads.


def coordination_rules(
    phrases: list[Phrase], conjunctions: Collection[str], parent: str = ANY
) -> Iterator[DraftRule]:
    """Write the rules for coordinated phrases. `parent` may confine them to some categories."""
    why = "Most phrases of these categories have a conjunction between their children."
    own = pattern_for(categories_of_coordination(phrases, conjunctions))
    keys = {"parent": own, "conjunct": ANY, "conjunction": pattern_for(conjunctions)}
    yield DraftRule("coordination", "phrase for conjuncts", why, keys)
    keys = {"parent": parent, "conjunct": SAME, "conjunction": pattern_for(conjunctions)}
    yield DraftRule("coordination", "like conjuncts", "", keys)


def conjoined_head_rules(
    rankings: list[Ranking], conjunctions: Collection[str], punctuation: Collection[str]
) -> Iterator[DraftRule]:
    """Write the rules for conjoined words in a flat phrase, each of which could be its head."""
    for ranking in rankings:
        keys = {
            "parent": pattern_for([ranking.category]),
            "conjunct": pattern_for(ranking.usual),
            "conjunction": pattern_for(conjunctions),
            "separator": pattern_for(punctuation or conjunctions),
        }
        yield DraftRule("coordination", f"conjoined heads of {ranking.category}", "", keys)


def conjunct_phrase_rules(found: ConjunctPhrase) -> Iterator[DraftRule]:
    """Make the conjunction the head of such a phrase, and the conjunct its argument."""
    parent, conjunction = pattern_for([found.category]), pattern_for(found.conjunctions)
    why = f"A {found.category} holds a conjunct: it has a child like its own parent."
    keys: dict[str, object] = {"parent": parent, "priority": [conjunction]}
    yield DraftRule("head", f"conjunction in {found.category}", why, keys)
    keys = {"parent": parent, "head": conjunction, "child": pattern_for(found.conjuncts)}
    keys |= {"nearest": 1, "status": "argument"}
    yield DraftRule("dependent", f"conjunct in {found.category}", "", keys)


def taught_coordination_rules(
    phrases: list[Phrase], conjunctions: Collection[str], heads: Mapping[Node, Node]
) -> Iterator[DraftRule]:
    """Write the rules for those categories in which the known `heads` are first conjuncts too."""
    own = categories_of_coordination(phrases, conjunctions)

    def first_conjunct(phrase: Phrase) -> Node | None:
        children = phrase.without(conjunctions).children
        if phrase.category not in own:
            children = [child for child in children if child.label.category == phrase.category]
        return children[0] if len(children) > 1 else None

    joined = (p for p in phrases if has_conjunction(p, conjunctions) and first_conjunct(p))
    agreeing = [
        category
        for category, group in by_category(p for p in joined if p.node in heads).items()
        if sum(heads[p.node] is first_conjunct(p) for p in group) > _AGREEMENT * len(group)
    ]
    within = [phrase for phrase in phrases if phrase.category in agreeing]
    return coordination_rules(within, conjunctions, pattern_for(agreeing))
