"""The choices that a derivation makes on its way along the fringe.

At each point of the fringe there are up to three, in this order. A tree adjoins at the node that
has just ended, or none does. A sister tree comes, or the sisters stop. A tree adjoins at the next
node, or none does. Where the fringe ends there is no passing on: a slot is filled, a prediction is
verified, or the whole prefix tree attaches upwards, to a new tree.

A point together with one of its choices is what the parser calls a *site*. After *Peter reads*:

>>> reads = replay(derivation_of("(S (NP-SBJ (NNP Peter)) (VP (VBZ reads) (NP (NNS books))))"))[1]
>>> for choice, at in choices(reads.result, reads.step):
...     print(choice, "in", at.node.category, "before", [node.category for node in at.ahead])
sister in VP before ['NP']
ahead in VP before ['NP']
slot in VP before ['NP']
"""

from collections.abc import Iterable, Iterator
from enum import StrEnum
from typing import NamedTuple

from ...errors import DerivationError
from ...pltag import Operation, Prefix, Step, replay
from ...pltag.prefix import advance
from ...tag import Derivation, Part, PartKind
from ...tag.parts import OVERT_PHRASES


class Choice(StrEnum):
    """What is to be decided at a site. Saved models hold these values."""

    START = "start"  #: Which tree does the first word have?
    BEHIND = "behind"  #: Does a tree adjoin at the node that has just ended?
    SISTER = "sister"  #: Does a sister tree come here?
    AHEAD = "ahead"  #: Does a tree adjoin at the next node?
    SLOT = "slot"  #: Which tree fills the slot?
    STUB = "stub"  #: Which supertag verifies the prediction?
    UP = "up"  #: Which tree takes in the whole prefix tree? To pass is to end the sentence.


# The loops that run for every site use these names, as an enum's attributes are slow to look up.
START, BEHIND, SISTER, AHEAD, SLOT, STUB, UP = Choice
_EMPTY = PartKind.EMPTY

#: The sites that lie before an analysis, in order.
Fringe = Iterable[tuple[Choice, Prefix | None]]
#: Before the first word there is no prefix tree, and so no point.
FIRST_FRINGE: Fringe = ((START, None),)

_CHOICE_AT_LEAF = {PartKind.SLOT: SLOT, PartKind.STUB: STUB, PartKind.FOOT: UP}
_CHOICE_OF = {
    Operation.START: START,
    Operation.ADJUNCTION_BEHIND: BEHIND,
    Operation.SISTER_ADJUNCTION: SISTER,
    Operation.ADJUNCTION_AHEAD: AHEAD,
    Operation.SUBSTITUTION: SLOT,
    Operation.VERIFICATION: STUB,
    Operation.SUBSTITUTION_UP: UP,
    Operation.ADJUNCTION_UP: UP,
    Operation.SISTER_ADJUNCTION_UP: UP,
}

_ALL_THREE = BEHIND, SISTER, AHEAD
#: No tree adjoins at a tag, so just past a word the first choice is that of a sister.
_OPEN_AFTER_WORD = SISTER, AHEAD
#: A prediction leaves the prefix tree at the point where it attached. These choices are still to be
#: made at that point. After any other operation, none of the three is.
_OPEN_AFTER_PREDICTION: dict[Operation, tuple[Choice, ...]] = {
    Operation.ADJUNCTION_BEHIND: (SISTER, AHEAD),
    Operation.SUBSTITUTION_UP: (SISTER, AHEAD),
    Operation.SISTER_ADJUNCTION_UP: (SISTER, AHEAD),
    Operation.SISTER_ADJUNCTION: (AHEAD,),
}


def choices(prefix: Prefix, last: Step) -> Iterator[tuple[Choice, Prefix]]:
    """Yield the sites that a derivation meets if it passes each. The `last` step gave `prefix`."""
    still_open: tuple[Choice, ...] = _OPEN_AFTER_WORD
    if last.template.is_prediction:
        still_open = _OPEN_AFTER_PREDICTION.get(last.operation, ())
    at: Prefix | None = prefix
    while at:
        behind, ahead, outside = at.behind, at.ahead, at.outside
        if behind and BEHIND in still_open and behind[0].part.kind in OVERT_PHRASES:
            yield BEHIND, at
        if outside and SISTER in still_open:
            yield SISTER, at
        if ahead:
            kind = ahead[0].part.kind
            if kind is not _EMPTY and AHEAD in still_open:
                yield AHEAD, at
            if kind in _CHOICE_AT_LEAF:
                yield _CHOICE_AT_LEAF[kind], at
        elif not outside:
            yield UP, at
        at, still_open = advance(at), _ALL_THREE


class Event(NamedTuple):
    """A choice as a derivation made it."""

    choice: Choice
    at: Prefix | None
    word: int  #: The position of the word that is being read.
    step: Step | None  #: It is None if the derivation passed on.


def events(derivation: Derivation) -> Iterator[Event]:
    """Yield all of a sentence's choices, up to that of ending it. Raises `DerivationError`."""
    last, *moves = replay(derivation)
    yield Event(START, None, 0, _without_site(last.step))
    for move in moves:
        wanted, address = _CHOICE_OF[move.step.operation], _address(move.points[-1])
        for choice, at in choices(last.result, last.step):
            if choice is wanted and _address(at) == address:
                yield Event(choice, at, move.word, _without_site(move.step))
                break
            yield Event(choice, at, move.word, None)
        else:
            word = f"word {move.word + 1} ({derivation.words[move.word]})"
            raise DerivationError(f"{word}: the parser has no site for {move.step.template}")
        last = move
    for choice, at in choices(last.result, last.step):
        yield Event(choice, at, len(derivation.words), None)


def _without_site(step: Step) -> Step:
    """Drop the tree's site mark. For the parser, the point on the fringe says where it attaches."""
    return step._replace(template=step.template.without_site)


def _address(at: Prefix) -> tuple[int, Part, int]:
    """Name a point in a way that is the same on every walk along one fringe."""
    return at.node.tree.number, at.node.part, len(at.ahead)
