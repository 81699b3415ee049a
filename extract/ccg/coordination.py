"""Bring every coordination into one shape: a head, and then each conjunct after its links.

A *link* is a conjunction or a punctuation mark. In the deep grammar the conjunction is the head,
and the conjuncts are its arguments. The French Treebank has a modifier that holds the conjunction
and the second conjunct. Appositions and clauses in a row are conjuncts too, as in CCGbank.
"""

from itertools import pairwise

from ..annotate.rules import Treatment
from .building import PhraseBuilder
from .categories import is_predicate
from .gapping import resolve_gapping
from .grammar import Grammar
from .phrases import LINKS, Phrase, Relation


def group_conjuncts(phrase: Phrase, builder: PhraseBuilder) -> None:
    """Reshape the coordinations that the derivation marks. The children are not regrouped yet."""
    families = builder.grammar.rules.families
    if phrase.is_coordination and not phrase.with_relation(Relation.CONJUNCT):
        _group_arguments(phrase, builder)
    elif families and families.conjunct_phrases and phrase.head:
        arguments = phrase.with_relation(Relation.ARGUMENT)
        if families.conjunct_phrases in phrase.patterns and arguments:  # No conjunct precedes it.
            phrase.head.relation = Relation.MODIFIER
            builder.set_head(phrase, arguments[0])
        head = phrase.children.index(phrase.head)
        children = phrase.children[: head + 1]
        for child in phrase.children[head + 1 :]:
            is_conjunct = families.conjunct_phrases in child.patterns
            if is_conjunct and child.relation is Relation.MODIFIER:
                children += _opened(child, children[-1], builder)
            else:
                children.append(child)
        phrase.children = children


def _group_arguments(phrase: Phrase, builder: PhraseBuilder) -> None:
    """Put a phrase over a conjunction's arguments, so that what is outside modifies them all."""
    grammar, children = builder.grammar, phrase.children
    assert phrase.head
    conjuncts = [c for c in phrase.with_relation(Relation.ARGUMENT) if not c.is_empty]
    while len(conjuncts) > 2 and children[children.index(conjuncts[-1]) - 1] is conjuncts[-2]:
        conjuncts.pop().relation = Relation.MODIFIER  # It is no conjunct, but shared by them.
    start, stop = children.index(conjuncts[0]), children.index(conjuncts[-1]) + 1
    for child in children[start:stop]:
        if child.relation is not Relation.ARGUMENT and grammar.is_conjunction(child):
            child.relation = Relation.CONJUNCTION
    if phrase.head.relation is Relation.HEAD:
        phrase.head.relation = Relation.PUNCTUATION

    members: list[Phrase] = []
    runs: list[tuple[list[Phrase], Phrase]] = []  # Each has a conjunct with its modifiers.
    between: list[Phrase] = []
    for child in children[start:stop]:
        if child.relation is not Relation.ARGUMENT or child.is_empty:
            between.append(child)
            continue
        links = _links_among(between)
        if runs and not links:  # Without a link there is no rule to conjoin it.
            child.relation = Relation.MODIFIER
            runs[-1][0].extend([*between, child])
        else:
            if runs:
                runs[-1][0].extend(between[: links.start])
                members += [_as_one(*runs[-1], builder), *between[links.start : links.stop]]
            runs.append(([*between[links.stop :], child], child))
        between = []
    members.append(_as_one(*runs[-1], builder))

    first = conjuncts[0]
    label = first.head.label if first.label.added and first.head else first.label
    if grammar.settings.unlike in phrase.patterns:
        label = phrase.label
    group = builder.phrase(label, members, members[0], Relation.HEAD)
    group.is_coordination, phrase.is_coordination = len(members) > 1, False
    children[start:stop] = [group]
    phrase.head = group


def _links_among(children: list[Phrase]) -> range:
    """Find the first conjunction with the marks before it, or else the last mark."""
    relations = [child.relation for child in children]
    if Relation.CONJUNCTION in relations:
        last = relations.index(Relation.CONJUNCTION)
    elif Relation.PUNCTUATION in relations:
        last = len(relations) - 1 - relations[::-1].index(Relation.PUNCTUATION)
    else:
        return range(0)
    is_after_mark = last > 0 and relations[last - 1] is Relation.PUNCTUATION
    has_both = is_after_mark and relations[last] is Relation.CONJUNCTION
    return range(last - 1 if has_both else last, last + 1)


def _as_one(run: list[Phrase], conjunct: Phrase, builder: PhraseBuilder) -> Phrase:
    """Make one conjunct of a phrase and its modifiers, such as *then* in *and then left*."""
    if len(run) == 1:
        conjunct.relation = Relation.CONJUNCT
        return conjunct
    for child in run:
        if child.relation is Relation.CONJUNCTION:
            child.relation = Relation.MODIFIER
    return builder.phrase(conjunct.label, run, conjunct, Relation.CONJUNCT)


def _opened(holder: Phrase, before: Phrase, builder: PhraseBuilder) -> list[Phrase]:
    """Give the links and the conjunct in a modifier that holds both, or else that modifier."""
    children, conjunct = holder.children, holder.head
    if not conjunct:
        return [holder]
    start = next(i for i, child in enumerate(children) if child.relation not in LINKS)
    if builder.grammar.is_conjunction(conjunct):
        arguments = holder.with_relation(Relation.ARGUMENT)
        if not arguments or children[start] is not conjunct:
            return [holder]
        conjunct.relation = Relation.CONJUNCTION
        start, conjunct = start + 1, arguments[0]
    elif not start and before.relation not in LINKS:
        return [holder]
    return [*children[:start], _as_one(children[start:], conjunct, builder)]


def conjoin_appositions(phrase: Phrase, grammar: Grammar) -> None:
    """Make conjuncts of the modifiers that the rules name, if a link parts them from their like."""
    assert phrase.head
    for link, child in pairwise(phrase.children[phrase.children.index(phrase.head) + 1 :]):
        if child.treatment is not Treatment.CONJUNCT:
            continue
        is_conjunction = _is_loose_conjunction(link, grammar)
        is_linked = is_conjunction or link.relation is Relation.PUNCTUATION
        if is_linked and _fits(child, phrase, None, grammar, exactly=False):
            child.relation = Relation.CONJUNCT
            if is_conjunction:
                link.relation = Relation.CONJUNCTION


def conjoin_neighbours(phrase: Phrase, builder: PhraseBuilder) -> None:
    """Let a conjunction in a flat phrase join its neighbours, as in *[oil and gas] company*."""
    children: list[Phrase] = []
    for child in phrase.children:
        children.append(child)
        if len(children) < 3 or not _is_loose_conjunction(children[-2], builder.grammar):
            continue
        has_comma = len(children) > 3 and children[-3].relation is Relation.PUNCTUATION
        start = -4 if has_comma else -3
        first, relation = children[start], child.relation
        is_head_word = child is phrase.head and child.is_word and first.is_word
        if first.relation is Relation.MODIFIER and (relation is Relation.MODIFIER or is_head_word):
            children[-2].relation, child.relation = Relation.CONJUNCTION, Relation.CONJUNCT
            group = builder.phrase(first.label, children[start:], first, relation)
            group.is_coordination, group.treatment = True, child.treatment
            first.treatment = child.treatment = None
            children[start:] = [group]
            if is_head_word:
                builder.set_head(phrase, group)
    phrase.children = children


def _is_loose_conjunction(child: Phrase, grammar: Grammar) -> bool:
    """Tell whether a child is a conjunction that the derivation has as a mere modifier."""
    is_modifier = child.relation is Relation.MODIFIER and not child.treatment
    return is_modifier and grammar.is_conjunction(child)


def fit_conjuncts(phrase: Phrase, builder: PhraseBuilder) -> None:
    """Move each conjunct down to a phrase of its own category, if its parent is none.

    In *weil er kam und ging*, the treebank conjoins *ging* with all that precedes it. It moves
    below the complementiser, where it shares the subject.
    """
    grammar = builder.grammar
    if not phrase.with_relation(Relation.CONJUNCT):
        return
    resolve_gapping(phrase, builder)
    children: list[Phrase] = []
    for child in phrase.children:
        children.append(child)
        if child.relation is not Relation.CONJUNCT or (child.children and not child.head):
            continue
        start = len(children) - 1
        while children[start - 1].relation in LINKS:
            start -= 1
        if not _fits(child, phrase, None, grammar) and (
            host := _host(child, phrase, children[start - 1], grammar)
        ):
            host.children += children[start:]
            del children[start:]
    phrase.children = children


def _host(conjunct: Phrase, parent: Phrase, last: Phrase, grammar: Grammar) -> Phrase | None:
    """Go down the right edge, through heads and the complements of function words."""
    under = parent
    while last.children and (
        last is parent.complement or last.relation in (Relation.HEAD, Relation.CONJUNCT)
    ):
        is_below_operator = parent.head and parent.head.treatment is Treatment.OPERATOR
        if is_below_operator and conjunct.has_spoken_subject:  # It would lack the gap.
            break
        under = parent if last is parent.complement else under
        if _fits(conjunct, last, under, grammar):
            return last
        parent, last = last, last.children[-1]
    return None


def _fits(
    conjunct: Phrase, phrase: Phrase, under: Phrase | None, grammar: Grammar, exactly: bool = True
) -> bool:
    """Tell whether a conjunct has the category of a phrase, or that of its predicate."""
    own, wanted = grammar.category_of(conjunct, under), grammar.category_of(phrase, under)
    subject = phrase.subject
    if is_predicate(own) and not conjunct.subject and subject in phrase.children:
        own = own.target if phrase.has_spoken_subject else own
    return own.text == wanted.text if exactly else own.bare == wanted.bare
