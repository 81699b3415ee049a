"""The order in which a head takes its sisters, which makes a flat phrase binary."""

from typing import NamedTuple

from .categories import BACKWARD, FORWARD, is_predicate
from .grammar import Grammar
from .phrases import LINKS, Phrase, Relation


class Attachment(NamedTuple):
    """One child, or a run of conjuncts with their links, and the side of the head that it is on."""

    children: list[Phrase]
    slash: str


def attachments(phrase: Phrase, grammar: Grammar) -> list[Attachment]:
    """List what attaches to the head, from the inside out.

    As in CCGbank, the right side comes first. But conjuncts, fillers and final punctuation wait for
    the left side, except that a conjunct without a subject comes before the subject that it shares.
    """
    assert phrase.head
    spoken = [child for child in phrase.children if child.relation is not Relation.SILENT]
    head = spoken.index(phrase.head)
    left, right = spoken[:head], _runs(spoken[head + 1 :])
    inner = len(right)
    while inner and right[inner - 1][-1].relation is Relation.PUNCTUATION:
        inner -= 1
    order = []
    for index, run in enumerate(right):
        last = run[-1]
        if index >= inner or last.relation in (Relation.CONJUNCT, Relation.FILLER):
            is_conjunct = last.relation is Relation.CONJUNCT
            shares_subject = left and is_conjunct and is_predicate(grammar.category_of(last))
            while left and not (shares_subject and left[-1].is_subject):
                order.append(Attachment([left.pop()], BACKWARD))
        order.append(Attachment(run, FORWARD))
    return order + [Attachment([child], BACKWARD) for child in reversed(left)]


def _runs(children: list[Phrase]) -> list[list[Phrase]]:
    """Put each child into a list of its own, but conjuncts in a row into one, with their links."""
    runs: list[list[Phrase]] = []
    for child in children:
        run = [child]
        if child.relation is Relation.CONJUNCT:
            while runs and runs[-1][-1].relation in LINKS:
                run = runs.pop() + run
            if runs and runs[-1][-1].relation is Relation.CONJUNCT:
                runs[-1] += run
                continue
        runs.append(run)
    return runs
