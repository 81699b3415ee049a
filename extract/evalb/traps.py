"""What a reader of the scores must be told, since the figures alone would mislead."""

from enum import StrEnum

from ..trees.label import WRAPPERS
from ..trees.node import Sentence
from .bracketing import Bracketing
from .labels import LabelTables
from .parameters import DISCO


class Trap(StrEnum):
    """Each value is a note for the user, about the sentences in which the trap occurred."""

    # These come from the conventions of the C programs, which hold only if asked for.
    SKIPPED = "the test tree is missing or empty, and a skipped sentence costs nothing in F"
    LEFT_OUT = "the words differ or a tree is broken, and an error costs nothing in F"
    FREE_WRAPPER = "the wrapper around the tree is scored as a bracket, which no parser can miss"
    OTHER_WRAPPER = "the trees have different wrappers, which is scored as a wrong bracket"
    FUNCTION_ON_TAG = "a tag counts as wrong only for the function on it"
    PUNCTUATION_TAG = "the words agree, but a token is deleted by its tag in one tree only"
    EMPTY_ELEMENT = "empty elements are scored as words"
    LOOSE_PUNCTUATION = "branches may cross, and punctuation is scored, unlike under -p disco"

    # Where the words are aligned, these are paid for in the scores.
    UNPARSED = "there is no parse, so the gold brackets count as missed"
    OTHER_WORDS = "the words differ, so the gold brackets count as missed"
    BROKEN_TEST = "the test tree is broken, so the gold brackets count as missed"
    BROKEN_GOLD = "the gold tree is broken, so the sentence is left out"


def traps_in(
    gold: Sentence, test: Sentence, wanted: Bracketing, found: Bracketing, tables: LabelTables
) -> tuple[Trap, ...]:
    """Find what distorts the score of a valid pair under the conventions of the C programs."""
    traps: tuple[Trap, ...] = ()
    if tables.keeps_empties and any(leaf.label.empty for leaf in wanted.leaves):
        traps += (Trap.EMPTY_ELEMENT,)
    if tables.bare:
        is_loose = (gold.may_cross or test.may_cross) and tables.parameters.dialect != "exact"
        if is_loose and not DISCO.delete_label.isdisjoint(wanted.tags):
            traps += (Trap.LOOSE_PUNCTUATION,)
        return traps
    wrapper = _scored_wrapper(gold, tables)
    if wrapper != _scored_wrapper(test, tables):
        traps += (Trap.OTHER_WRAPPER,)
    elif wrapper is not None:
        traps += (Trap.FREE_WRAPPER,)
    if wanted.tags != found.tags:
        for index, tag in enumerate(wanted.tags):
            if tag != found.tags[index] and _same_category(wanted, found, index):
                return (*traps, Trap.FUNCTION_ON_TAG)
    return traps


def causes_of_unequal_lengths(
    gold: Sentence, test: Sentence, wanted: Bracketing, found: Bracketing
) -> tuple[Trap, ...]:
    """Say why two trees over the same words kept different numbers of tokens."""
    if gold.words != test.words:
        return ()
    has_empties = any(leaf.label.empty for leaf in wanted.leaves + found.leaves)
    return (Trap.EMPTY_ELEMENT if has_empties else Trap.PUNCTUATION_TAG,)


def _scored_wrapper(sentence: Sentence, tables: LabelTables) -> str | None:
    top = sentence.tree
    return tables.phrases[top.label] if top.children and top.label.category in WRAPPERS else None


def _same_category(wanted: Bracketing, found: Bracketing, index: int) -> bool:
    return wanted.leaves[index].label.base == found.leaves[index].label.base
