"""Dissolve the phrases that the rules call `transparent`, and say in TAG:ORIGIN how to undo that.

TüBa-D/Z has a clause's topological fields between it and its arguments. A slot can only hang on
the spine, so the verb gets its slots once the fields are gone:

>>> tree = "(S (VF (NX-ON (NE Ute))) (LK (VVFIN-HD gibt)) (MF (NX-OD (NE Jo)) (NX-OA (NN Tee))))"
>>> rules = '''transparent = "VF LK MF"
... head = [{name = "verb", parent = "S", priority = ["*-HD"]}]
... dependent = [{name = "case", parent = "S", child = "NX-O*", status = "argument"}]'''
>>> derivation = derivation_of(tree, rules)
>>> derivation.supertags[1], derivation.origins[0]
('(S (NX) (VVFIN <>) (NX) (NX))', '2<1-1:VF 2<2-2:LK 2<3-4:MF')
>>> bracketed(restore(derivation)) == tree
True

The entry `2<3-4:MF` reads: in the phrase 2 steps above this word's tag, the children 3 to 4 belong
under an MF. All entries of a phrase stand at its first word, an outer one before those within it.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple
from urllib.parse import unquote

from ..errors import DerivationError
from ..runtime.recursion import deep_recursion
from ..trees.label import Label
from ..trees.node import EMPTY, Node, Sentence, check_size, phrase
from ..trees.spelling import percent_encoded
from .annotator import Annotator
from .crossing import Moves, ancestor, write_origins

_ENTRY = re.compile(r"([0-9]{1,9})<([0-9]{1,9})-([0-9]{1,9}):(\S+)")


class _Dissolved(NamedTuple):
    """A transparent phrase, and which of its parent's children were below it."""

    node: Node
    first: int  #: Both are counted from 1.
    last: int


def dissolve_transparent(
    sentence: Sentence, annotator: Annotator, moves: Moves
) -> list[str] | None:
    """Replace each transparent phrase by its children. If there was any, return TAG:ORIGIN.

    The `moves` that made the tree continuous are in that column too. One that began in a
    transparent phrase is then changed to begin in the phrase above it.
    """
    if not annotator.rules.transparent:
        return None
    blank = ["_"] * len(sentence.words)
    cells = write_origins(sentence, annotator(sentence), moves) if moves else blank
    dissolved: dict[Node, list[_Dissolved]] = {}
    phrases = [sentence.tree]
    for parent in phrases:
        if gone := _flatten(parent, annotator):
            dissolved[parent] = gone
        phrases += [child for child in parent.children if child.children]
    if not dissolved:
        return None
    origins = [[] if cell == "_" else [cell] for cell in cells]
    for parent, gone in dissolved.items():
        steps = _steps_from_first_tag(parent)
        origins[parent.start] += [
            f"{steps}<{first}-{last}:{percent_encoded(str(node.label))}"
            for node, first, last in gone
        ]
    heirs = {each.node: parent for parent, gone in dissolved.items() for each in gone}
    moves |= {node: heirs[origin] for node, origin in moves.items() if origin in heirs}
    return [" ".join(entries) or "_" for entries in origins]


@deep_recursion
def _flatten(parent: Node, annotator: Annotator) -> list[_Dissolved]:
    """Give a phrase the children of its transparent children, at any depth."""
    children: list[Node] = []

    def take_children_of(node: Node) -> list[_Dissolved]:
        gone = []
        for child in node.children:
            if child.children and child.start != EMPTY and annotator.is_transparent(child, node):
                first, inner = len(children) + 1, take_children_of(child)
                gone += [_Dissolved(child, first, len(children)), *inner]
            else:
                children.append(child)
        return gone

    gone = take_children_of(parent)
    parent.children = children
    return gone


def _steps_from_first_tag(node: Node) -> int:
    steps = 0
    while node.children:
        node = next(child for child in node.children if child.start != EMPTY)
        steps += 1
    return steps


def restore_transparent(sentence: Sentence, origins: Sequence[str]) -> Sequence[str]:
    """Put the transparent phrases back, and return what the column says about moves."""
    if "<" not in "".join(origins):
        return origins
    leaves, parents = sentence.leaves(), sentence.tree.parents()
    # A new phrase takes the place of its first child. The places of the others stay, as None, so
    # that the numbers of the later entries still hold.
    places: dict[Node, list[Node | None]] = {}
    for word, cell in enumerate(origins):
        for entry in reversed([entry for entry in cell.split(" ") if "<" in entry]):
            try:
                steps, first, last, label = _ENTRY.fullmatch(entry).groups()  # type: ignore[union-attr]
                parent = ancestor(leaves[word], int(steps), parents)
                row = places.setdefault(parent, [*parent.children])
                _group(row, int(first), int(last), Label.parse(unquote(label)))
            except (AttributeError, LookupError):
                raise DerivationError(f"word {word + 1}: no such origin: {entry[:40]!r}") from None
    for parent, row in places.items():
        parent.children = list(filter(None, row))
    check_size(sentence)
    moves = ([entry for entry in cell.split(" ") if "<" not in entry] for cell in origins)
    return [" ".join(entries) or "_" for entries in moves]


def _group(row: list[Node | None], first: int, last: int, label: Label) -> None:
    """Put a phrase over the places from `first` to `last`, or raise `LookupError`."""
    if not (0 < first <= last <= len(row) and row[first - 1]):
        raise LookupError
    children = list(filter(None, row[first - 1 : last]))
    row[first - 1 : last] = [phrase(label, children), *[None] * (last - first)]
