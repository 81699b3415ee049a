"""The treebank's tree of a derivation, with the heads that the derivation implies."""

from typing import NamedTuple

from ...tag import Derivation, Derived
from ...tag.deriving import NO_HEAD
from ...tag.restoring import derive_in_order, to_sentence
from ...trees.label import ROOT, Label
from ...trees.node import Node
from ...trees.normalising import strip_traces, wrapper_of


class HeadedTree(NamedTuple):
    """A tree under a ROOT, with its crossing branches and without empty elements."""

    root: Node
    #: The position of each phrase's head word. A transparent phrase is in no supertag and has none.
    head_words: dict[Node, int]


def headed_tree(derivation: Derivation) -> HeadedTree:
    """Restore a tree, and note the word that heads each of its phrases.

    >>> derivation = derivation_of("(S (NP-SBJ (NNS Dogs)) (VP (VP (VB bark)) (ADVP (RB often))))")
    >>> root, head_words = headed_tree(derivation)
    >>> [(str(node.label), head_words[node]) for node in root.preorder() if node.children]
    [('ROOT', 1), ('S', 1), ('NP-SBJ', 0), ('VP', 1), ('VP', 1), ('ADVP', 2)]
    """
    derived = derive_in_order(derivation)
    head_words = _head_words(derived)  # Restoring moves these nodes, but keeps them.
    root = to_sentence(derivation, derived).tree
    if wrapper_of(root) != ROOT:
        root = Node(Label.of(ROOT), [root], 0)
    head_words[root] = derived.heads.index(NO_HEAD)
    strip_traces(root)
    return HeadedTree(root, head_words)


def _head_words(derived: Derived) -> dict[Node, int]:
    """Give each node the word whose spine it is on, or else the head word of the foot below it.

    The foot heads a trunk, and the root of a modifier's tree such as `(VP (VP*) (ADVP (RB <>)))`.
    """
    head_words = {node: word for word, spine in enumerate(derived.spines) for node in spine}
    feet: dict[Node, Node] = {}
    for word, foot in derived.feet.items():
        root = derived.spines[word][-1]
        if foot in root.children:
            feet[root] = foot
        for node in derived.trunks.get(word, ()):
            feet[node] = foot
    for node, foot in feet.items():
        while foot in feet:  # One tree has adjoined at the root of another.
            foot = feet[foot]
        head_words[node] = head_words[foot]
    return head_words
