"""The right choices for a bare tree, as a derivation of the treebank has them."""

from dataclasses import replace
from typing import NamedTuple

from ....annotate.crossing import restore_origins
from ....annotate.transparency import restore_transparent
from ....tag import Derivation
from ....tag.restoring import restore
from ....trees.node import EMPTY, Node, Sentence
from .bare import TOP, BareTree


class Choices(NamedTuple):
    """All that finishes a `BareTree`. Nodes are given by their numbers there."""

    origins: dict[int, int]  #: For each node that was moved, its parent in the treebank.
    functions: list[str]  #: For each node, as in `Label.function`.
    fillers: dict[int, int]  #: For each trace that has a filler, that node.


def answers(derivation: Derivation) -> tuple[BareTree, Choices]:
    """Give the tree that a faultless parser would find, and the choices that finish it.

    >>> crossing = "(S (VP-OC (PDS-OA 0=Das) (VVPP-HD 2=gelesen)) (VAFIN-HD 1=habe))"
    >>> tree, right = answers(derivation_of(sentence_of(crossing, "discbracket"), "tiger"))
    >>> [str(node.label) for node in tree.nodes]
    ['ROOT', 'S', 'PDS', 'VAFIN', 'VP', 'VVPP']
    >>> right.origins, right.functions
    ({2: 4}, ['', '', '-OA', '-HD', '-OC', '-HD'])
    """
    bare = restore(replace(derivation, functions=None, indices=None, origins=None))
    sentence = restore(replace(derivation, origins=None))
    labelled = BareTree(sentence.tree, derivation.heads)  # Its nodes have the same numbers.
    functions = [node.label.function for node in labelled.nodes]
    fillers = _fillers(labelled)
    origins = _origins(labelled, sentence, derivation)
    return BareTree(bare.tree, derivation.heads), Choices(origins, functions, fillers)


def _origins(tree: BareTree, sentence: Sentence, derivation: Derivation) -> dict[int, int]:
    """Move the sentence's nodes back, and see which of them have another parent then."""
    if not (derivation.origins and derivation.has_moves):
        return {}
    restore_origins(sentence, restore_transparent(sentence, derivation.origins))
    parents, origins = sentence.tree.parents(), {}
    for number, node in enumerate(tree.nodes):
        parent = parents.get(node)
        while parent and parent not in tree.numbers:  # It is transparent, or a new ROOT.
            parent = parents.get(parent)
        origin = tree.numbers[parent] if parent else TOP
        if origin != tree.parents[number]:
            origins[number] = origin
    return origins


def _fillers(tree: BareTree) -> dict[int, int]:
    """Link the nodes that share a co-index. A trace is one of them that has no words."""
    bearers: dict[str, list[Node]] = {}
    for node in tree.nodes[TOP].nodes():  # Higher nodes come first.
        if node.label.coindex:
            bearers.setdefault(node.label.coindex, []).append(node)
    fillers: dict[int, int] = {}
    for nodes in bearers.values():
        filler, *others = sorted(nodes, key=lambda n: (n.start == EMPTY, bool(n.label.empty)))
        if not filler.label.empty:
            traces = (tree.numbers[node] for node in others if node.start == EMPTY)
            fillers |= dict.fromkeys(traces, tree.numbers[filler])
    return fillers
