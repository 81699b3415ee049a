"""Find which phrases are about the same thing, where the treebank's indices do not say so."""

from collections.abc import Hashable

from ..annotate.rules import Treatment
from .categories import Category, Takes, functors
from .phrases import Phrase


def controller_of(argument: Phrase, phrase: Phrase, wanted: Category) -> Hashable:
    """Give the referent of an argument's subject. The argument's parent is asked for as `wanted`.

    A silent subject has its own. Without one, it is the object that the rules name, or else the
    subject of the parent.
    """
    if argument.subject:
        return argument.subject.referent
    if argument is not phrase.complement:
        for child in phrase.children:
            if child.treatment is Treatment.CONTROLLER and child is not argument:
                return child.referent
    if phrase.subject:
        return phrase.subject.referent
    subjects = (functor for functor in functors(wanted) if functor.takes is Takes.SUBJECT)
    return next((functor.argument.target.referent for functor in subjects), None)


def relative_pronoun(modifier: Phrase) -> Phrase | None:
    """Find the wh-word that stands for the modified phrase. *Whose book* stands for another."""
    pronoun = None
    for inner in modifier.head_line():
        if inner.treatment is Treatment.DETERMINER:
            return None
        if inner.treatment is Treatment.OPERATOR:
            pronoun = inner
    return pronoun
