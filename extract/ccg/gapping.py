r"""Conjuncts that have lost their verb, as in *gave Ann figs and Bob dates*.

The *remnants* of such a conjunct make a *cluster*: a phrase without a head, whose category is a
functor over the missing verb. If the first conjunct ends in the same arguments, they make a
cluster too, and the verb takes the coordination of both. Otherwise, as in *Ann ate figs and Bob
dates*, a type-changing rule has to supply the verb.
"""

import re

from .building import PhraseBuilder
from .grammar import Grammar
from .phrases import LINKS, Phrase, Relation

_SAYS_NOTHING = (*LINKS, Relation.SILENT)


def resolve_gapping(coordination: Phrase, builder: PhraseBuilder) -> None:
    """Turn the gapped conjuncts into clusters, and let them share the verb if that is possible."""
    grammar, first = builder.grammar, coordination.head
    if not first or not grammar.is_clause(coordination):
        return
    conjuncts = coordination.with_relation(Relation.CONJUNCT)
    gapped = [conjunct for conjunct in conjuncts if _is_gapped(conjunct, grammar)]
    if not gapped:
        return
    correlates = _numbered(first)
    for conjunct in gapped:
        conjunct.children, conjunct.head = _remnants(conjunct, grammar), None
        for remnant in conjunct.children:
            if remnant.relation not in _SAYS_NOTHING:
                correlate = correlates.get(_number(remnant))
                is_argument = _is_argument(remnant, correlate, grammar)
                remnant.relation = Relation.ARGUMENT if is_argument else Relation.MODIFIER
    if coordination.is_coordination and gapped == conjuncts:
        _share_verb(coordination, gapped, builder)


def _is_gapped(phrase: Phrase, grammar: Grammar) -> bool:
    """A phrase that a word heads directly is not gapped: that is a verb with a wrong tag."""
    if grammar.settings.gapped not in phrase.patterns:
        return False
    if phrase.complement or phrase.with_relation(Relation.CONJUNCT):
        return False
    head = phrase.head
    if head and grammar.settings.gapped in head.patterns:
        return _is_gapped(head, grammar)
    return head is not None and (not head.is_word or any(map(_number, phrase.children)))


def _remnants(phrase: Phrase, grammar: Grammar) -> list[Phrase]:
    remnants = []
    for child in phrase.children:
        is_inner = child is phrase.head and grammar.settings.gapped in child.patterns
        remnants += _remnants(child, grammar) if is_inner else [child]
    return remnants


def _is_argument(remnant: Phrase, correlate: Phrase | None, grammar: Grammar) -> bool:
    if correlate:
        return correlate.relation is not Relation.MODIFIER
    return remnant.relation is Relation.ARGUMENT or grammar.settings.arguments in remnant.patterns


def _number(remnant: Phrase) -> str:
    """Give the index that pairs a remnant with its correlate, as in `NP=2`."""
    return remnant.label.indices.partition("=")[2].partition("-")[0]


def _numbered(phrase: Phrase) -> dict[str, Phrase]:
    """Find the phrases with words below this one by their indices, whether `-2` or `=2`."""
    found: dict[str, Phrase] = {}
    below = [phrase]
    for inner in below:
        below += [child for child in inner.children if not child.is_empty]
        found |= dict.fromkeys(re.findall("[0-9]+", inner.label.indices), inner)
    return found


def _share_verb(coordination: Phrase, clusters: list[Phrase], builder: PhraseBuilder) -> None:
    """Find the correlates at the end of the first conjunct, and conjoin the clusters there."""
    host, grammar = coordination.children[0], builder.grammar
    numbered = _numbered(host)
    correlates = {numbered.get(_number(remnant)) for remnant in clusters[0].children}
    while host.children and correlates.isdisjoint(host.children):
        host = host.children[-1]
    if not host.head or not host.head.is_word:
        return
    start = next(index for index, child in enumerate(host.children) if child in correlates)
    first = Phrase(host.label, Relation.HEAD, host.children[start:], word=host.word)
    signatures = {_signature(cluster, grammar) for cluster in [first, *clusters]}
    if host.head in first.children or first.with_relation(Relation.CONJUNCT) or len(signatures) > 1:
        return
    members = [first, *coordination.children[1:]]
    group = builder.phrase(host.label, members, first, Relation.CLUSTERS)
    group.subject = None
    host.children[start:] = [group]
    del coordination.children[1:]


def _signature(cluster: Phrase, grammar: Grammar) -> tuple[str, ...]:
    arguments = cluster.with_relation(Relation.ARGUMENT)
    return tuple(grammar.category_of(argument).text for argument in arguments)
