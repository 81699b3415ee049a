"""The views of one sentence: its tree, the trees of its words, and how those combine."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from operator import attrgetter

from ..ccg import Grammar, NoDerivation, convert
from ..pltag import Move, Operation, Step, draw, replay
from ..runtime.recursion import deep_recursion
from ..tag import Derivation
from ..tag.restoring import restore
from .picture import Panel, Picture, Section
from .proof import proof_of
from .trees import derivation_tree, elementary_tree, prefix_tree, source_tree

#: The name and the title of each view.
VIEWS = {
    "tree": "Source tree",
    "elementary": "Elementary trees",
    "predictions": "Prediction trees",
    "derivation": "Derivation tree",
    "prefix": "Prefix trees",
    "steps": "Steps",
}
CCG = "ccg"  #: This view needs the rules too, and so is not among the others.
USUAL = ("tree", "elementary", "derivation", "prefix")  #: The views that are drawn unasked.
MAX_PREFIXES = 250  #: Prefix trees and CCG derivations grow with the square of their words.


@deep_recursion
def sentence_views(
    derivation: Derivation,
    views: Sequence[str],
    words: range | None = None,
    limit: int = MAX_PREFIXES,
    grammar: Grammar | None = None,
) -> list[Section]:
    """Make a section for each view. Raises `DerivationError` if the derivation's trees do not fit.

    `words` are the positions of the words to draw trees for; at most `limit` get a prefix tree.
    The view `CCG` needs the `grammar`.
    """
    length = len(derivation.words)
    words = range(words.start, min(words.stop, length)) if words else range(length)
    sentence = restore(derivation)
    sections = []
    for view in views:
        if view == CCG:
            assert grammar
            title = "CCG derivation" if len(views) > 1 else ""
            sections.append(_ccg(derivation, grammar, words, limit, title))
            continue
        lines = []
        if view == "tree":
            panels = [Panel(source_tree(sentence))]
        elif view == "derivation":
            panels = [Panel(derivation_tree(derivation))]
        elif view == "elementary":
            panels = _elementary(derivation, words)
        elif view == "predictions":
            panels = _predictions(derivation, words)
            lines = [] if panels else ["No tree is predicted."]
        else:
            panels = _prefixes(derivation, words[:limit], each_step=view == "steps")
            lines = _what_draws(words[limit:])
        sections.append(Section(VIEWS[view] if len(views) > 1 else "", panels, lines))
    return sections


def step_names(steps: Iterable[Step]) -> list[str]:
    """Name each step's operation, and what it predicts. The start of a sentence is left out."""
    names = []
    for step in steps:
        if step.operation is Operation.START:
            continue
        if step.template.is_prediction:
            names.append(f"predict {step.template.category}: {step.operation}")
        else:
            names.append(str(step.operation))
    return names


def _what_draws(rest: range) -> list[str]:
    return [f"--words {rest[0] + 1}-{rest[-1] + 1} draws the rest."] if rest else []


def _ccg(derivation: Derivation, grammar: Grammar, words: range, limit: int, title: str) -> Section:
    try:
        proof = proof_of(convert(derivation, grammar), derivation.words)
    except NoDerivation as failure:
        return Section(title, lines=[f"It has no CCG derivation: {failure.cause}."])
    return Section(title, lines=_what_draws(words[limit:]), proof=proof.within(words[:limit]))


def _elementary(derivation: Derivation, words: range) -> list[Panel]:
    templates = derivation.templates
    return [
        Panel(elementary_tree(tree, derivation.words[word]), f"{word + 1} {tree.site_mark}".strip())
        for word, tree in enumerate(templates)
        if word in words
    ]


def _predictions(derivation: Derivation, words: range) -> list[Panel]:
    return [
        Panel(
            elementary_tree(move.step.template),
            f"predicted at {_word(derivation, move.word)}",
            f"verified by {_word(derivation, move.number)}",
        )
        for move in replay(derivation)
        if move.step.template.is_prediction and move.word in words
    ]


def _prefixes(derivation: Derivation, words: range, each_step: bool) -> list[Panel]:
    """Draw the prefix tree after each of these words, or after each tree that is added for them."""
    moves = [move for move in replay(derivation) if move.word in words]
    key = attrgetter("word", "number") if each_step else attrgetter("word")
    return [_prefix(derivation, list(group)) for _, group in groupby(moves, key)]


def _prefix(derivation: Derivation, moves: list[Move]) -> Panel:
    """Draw the tree after some moves for one word. It is made only when its turn comes."""

    @deep_recursion
    def picture() -> Picture:
        return prefix_tree(draw(moves[-1].result), derivation.words)

    names = step_names(move.step for move in moves)
    return Panel(picture, _word(derivation, moves[0].word), *names)


def _word(derivation: Derivation, position: int) -> str:
    return f"{position + 1} {derivation.words[position]}"
