"""Turn TAG's phrases into CCG's, from the bottom up. `regroup` lists the changes in their order."""

from dataclasses import replace

from ..annotate.rules import Treatment
from .building import PhraseBuilder
from .coordination import conjoin_appositions, conjoin_neighbours, fit_conjuncts, group_conjuncts
from .function_words import promote_function_words
from .grammar import Grammar
from .phrases import NO_WORD, Phrase, Relation


def regroup(phrase: Phrase, builder: PhraseBuilder) -> None:
    """Change a phrase, and all below it, in place."""
    grammar = builder.grammar
    if not phrase.head:
        phrase.has_wh_word = grammar.settings.wh_words in phrase.patterns
        return
    _find_arguments(phrase, grammar)
    _flatten(phrase, grammar)
    group_conjuncts(phrase, builder)
    for child in phrase.children:
        regroup(child, builder)
    builder.set_head(phrase, phrase.head)
    grammar.treat_children(phrase)
    if len(phrase.children) > 1 or phrase.head.treatment:
        conjoin_appositions(phrase, grammar)
        conjoin_neighbours(phrase, builder)
        _lift_subjects(phrase)
        promote_function_words(phrase, builder)
        fit_conjuncts(phrase, builder)


def _find_arguments(phrase: Phrase, grammar: Grammar) -> None:
    """Mark the subject, and the traces that are arguments. An adjunct leaves no gap in CCG."""
    if subject := grammar.subject_of(phrase):
        subject.is_subject = True
    for child in phrase.children:
        if child.is_trace and (child.is_subject or grammar.settings.arguments in child.patterns):
            child.relation = Relation.ARGUMENT


def _flatten(phrase: Phrase, grammar: Grammar) -> None:
    """Replace each flat child by its own children, so that a clitic is an argument like others."""
    if not grammar.settings.flat:
        return
    children = []
    for child in phrase.children:
        is_flat = child.head and grammar.settings.flat in child.patterns
        if child.head and is_flat and child.relation in (Relation.HEAD, Relation.MODIFIER):
            _find_arguments(child, grammar)
            _flatten(child, grammar)
            child.head.relation = child.relation
            phrase.head = child.head if child is phrase.head else phrase.head
            children += child.children
        else:
            children.append(child)
    phrase.children = children


def _lift_subjects(phrase: Phrase) -> None:
    r"""Make the subject of a complement an object of the head, where CCGbank does so.

    In *expects him to win*, the verb is `((S\NP)/(S[to]\NP))/NP`. In *who he said _ won*, it is
    `((S\NP)/NP)/(S[dcl]\NP)`, because English cannot compose past a missing subject.
    """
    assert phrase.head
    children = phrase.children
    for clause in children[children.index(phrase.head) + 1 :]:
        subject = clause.subject
        if not subject or not clause.has_spoken_subject or clause.relation is not Relation.ARGUMENT:
            continue
        is_small = clause.treatment is Treatment.SMALL_CLAUSE and clause.children[0] is subject
        is_extracted = subject.is_trace and not _has_operator(clause)
        if is_small or is_extracted:
            lifted = replace(subject, is_subject=False, is_raised=True)
            place = children.index(clause)
            children.insert(place if is_small else place + 1, lifted)
            subject.relation, subject.word, subject.children = Relation.SILENT, NO_WORD, []


def _has_operator(clause: Phrase) -> bool:
    children = (child for inner in clause.head_line() for child in inner.children)
    return any(child.treatment is Treatment.OPERATOR for child in children)
