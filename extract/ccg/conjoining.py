"""The steps of coordination: `conj X => X[conj]`, and then `X X[conj] => X`, as in CCGbank."""

from typing import TYPE_CHECKING

from .categories import (
    BACKWARD,
    FORWARD,
    Atom,
    Category,
    Functor,
    NoDerivation,
    Takes,
    generalised,
    is_predicate,
    modified_part,
    modifies,
)
from .grammar import REMNANTS
from .phrases import LINKS, Phrase, Relation
from .steps import CONJUNCTION, COORDINATION, Step, beside, changed, combined, raised

if TYPE_CHECKING:
    from .assigning import Assigner

_CONJ = Atom("conj")


def conjoined(
    first: Step, run: list[Phrase], wanted: Category, phrase: Phrase, assigner: "Assigner"
) -> Step:
    """Join a run of later conjuncts, with their links, to the first. They branch to the right."""
    rest: Step | None = None
    for child in reversed(run):
        if child.relation is Relation.CONJUNCT:
            conjunct = _conjunct(child, wanted, phrase, assigner)
            rest = _coordinated(conjunct, rest) if rest else conjunct
        elif rest and rest.is_conjunct:
            rest = assigner.with_mark(rest, child, BACKWARD, wanted)
        elif rest:
            is_mark = child.relation is Relation.PUNCTUATION
            link = assigner.mark(child) if is_mark else assigner.derived(child, _CONJ)
            modifier = assigner.modifier(rest.category, BACKWARD)
            link.as_functor = Functor(modifier, FORWARD, modifier.argument, Takes.CONJOINED)
            rest = beside(rest, link, BACKWARD, CONJUNCTION)
            rest.is_conjunct = True
    assert rest
    return _coordinated(first, rest)


def _coordinated(first: Step, rest: Step) -> Step:
    if first.gaps != rest.gaps:
        raise NoDerivation("a gap is not in all conjuncts")
    return beside(first, rest, FORWARD, COORDINATION)


def _conjunct(conjunct: Phrase, wanted: Category, phrase: Phrase, assigner: "Assigner") -> Step:
    """Derive a later conjunct with the category of the first, or by a type change."""
    grammar = assigner.grammar
    if phrase.relation is Relation.CLUSTERS:
        return cluster_step(conjunct, wanted, assigner)
    if conjunct.children and not conjunct.head:
        if not grammar.changes(REMNANTS, wanted.text, wanted.bare):
            raise NoDerivation(f"no type-changing rule turns remnants into {wanted.bare}")
        result = generalised(wanted)
        cluster = Functor(result, BACKWARD, verb_of(conjunct, result, assigner))
        return changed(cluster_step(conjunct, cluster, assigner), wanted)
    own = grammar.category_of(conjunct)
    is_other_type = isinstance(own, Atom) and own.bare == wanted.bare and own.text != wanted.text
    if is_other_type and grammar.changes(own, wanted.bare) and not conjunct.has_gaps:
        return changed(assigner.in_its_own_right(conjunct), wanted)
    is_bare_noun = bool(conjunct.label.added) and wanted.bare == grammar.noun.bare
    is_like_first = phrase.is_coordination and (
        conjunct.is_word or is_bare_noun or own.bare == grammar.category_of(phrase).bare
    )
    shares_objects = is_predicate(own) and own.bare == modified_part(wanted).bare
    if own.bare == wanted.bare or is_like_first or shares_objects or modifies(wanted):
        return assigner.fitted(conjunct, wanted)
    may_differ = grammar.settings.unlike in phrase.patterns | conjunct.patterns
    if not (may_differ or grammar.changes(own, wanted.text, wanted.bare)):
        raise NoDerivation(f"{wanted.bare} is conjoined with {own.bare}")
    return changed(assigner.in_its_own_right(conjunct), wanted)


def verb_of(cluster: Phrase, result: Category, assigner: "Assigner") -> Category:
    """Give the category of a verb that takes a cluster's arguments on its right."""
    verb = result
    for argument in reversed(cluster.with_relation(Relation.ARGUMENT)):
        verb = assigner.taking(verb, FORWARD, argument, cluster, result)
    return verb


def cluster_step(cluster: Phrase, wanted: Category, assigner: "Assigner") -> Step:
    """Raise each argument over the verb that is missing, and compose them all backwards."""
    assert isinstance(wanted, Functor)
    verb = category = verb_of(cluster, wanted.result, assigner)
    step: Step | None = None
    marks = []  # They stand before the first remnant.
    for child in cluster.children:
        if child.has_gaps or child.gap:
            raise NoDerivation("a gap is in a cluster of arguments")
        if child.relation is Relation.SILENT:
            continue
        if child.relation in LINKS:
            if step:
                step = assigner.with_mark(step, child, FORWARD, category)
            else:
                marks.append(child)
            continue
        if child.relation is Relation.ARGUMENT and isinstance(category, Functor):
            remnant = raised(assigner.derived(child, category.argument), category)
            category = category.result
        else:
            part = modified_part(category) if step else category
            remnant = assigner.fitted(child, assigner.modifier(part, BACKWARD))
        if step and isinstance(remnant.category, Functor):
            result = Functor(category, BACKWARD, verb)
            remnant = combined(remnant, remnant.category, step, result, functor_is_head=False)
        step = remnant
    if not step:
        raise NoDerivation("a conjunct has neither a verb nor a remnant")
    for mark in reversed(marks):
        step = assigner.with_mark(step, mark, BACKWARD, wanted)
    return step
