"""Find which phrases are about the same thing, where the treebank's indices do not say so."""

from collections.abc import Hashable

from ..annotate.rules import Treatment
from .categories import Atom, Category, Functor, Takes, about, functors
from .phrases import Phrase


def co_indexed(own: Category, argument: Phrase, phrase: Phrase, wanted: Category) -> Category:
    """Give referents to an argument's category. Its parent is asked for as `wanted`.

    A silent subject has its own referent. A missing one is the controller's, and so is the gap of
    an empty operator, as in *Ann is easy to please _*.
    """
    if isinstance(own, Atom):
        return about(own, argument.referent)
    controller = _controller(argument, phrase, wanted)
    subject = argument.subject.referent if argument.subject else controller
    if argument.binds and any(_is_empty_operator(child) for child in argument.children):
        own = Functor(own.result, own.slash, about(own.argument, controller))
    return about(own, argument.referent, subject)


def _is_empty_operator(phrase: Phrase) -> bool:
    return phrase.is_empty and phrase.treatment is Treatment.OPERATOR


def _controller(argument: Phrase, phrase: Phrase, wanted: Category) -> Hashable:
    """Give the referent of the object that the rules name, or else that of the subject."""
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
