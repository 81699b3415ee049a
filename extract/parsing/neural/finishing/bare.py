"""A bare tree with numbered nodes, and the other nodes that each of them may be linked to."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ....trees.label import ROOT, Label
from ....trees.node import EMPTY, Node
from ....trees.normalising import wrapper_of

Numbers = NDArray[np.int32]

#: The number of the ROOT. As a filler, it stands for none.
TOP = 0


class Pairs(NamedTuple):
    """Nodes with their candidates. Each array has an entry for each pair."""

    node: Numbers
    candidate: Numbers
    up: Numbers  #: The path from the node to the candidate goes so many steps up,
    down: Numbers  #: and then so many down.
    gap: Numbers  #: How far the candidate's words are from the node's. To the left is negative.


NO_PAIRS = Pairs._make(np.zeros(0, np.int32) for _ in Pairs._fields)


class BareTree:
    """The nodes of a continuous tree in preorder, under a ROOT. Each list has an entry for each.

    A node without words takes its head word and its place from its parent.

    >>> tree = BareTree(sentence_of("(S (NP (DT The) (NN dog)) (VBZ naps))").tree, [2, 3, 0])
    >>> [str(node.label) for node in tree.nodes]
    ['ROOT', 'S', 'NP', 'DT', 'NN', 'VBZ']
    >>> tree.parents, tree.head_words
    ([0, 0, 1, 2, 2, 1], [2, 2, 1, 0, 1, 2])
    """

    def __init__(self, top: Node, heads: Sequence[int]) -> None:
        """`heads` are those of a `Derivation`, but need not form a tree."""
        root = top if wrapper_of(top) == ROOT else Node(Label.of(ROOT), [top], 0)
        self.nodes = list(root.preorder())
        self.numbers = {node: number for number, node in enumerate(self.nodes)}
        parent_of = root.parents()
        self.parents = [TOP, *(self.numbers[parent_of[node]] for node in self.nodes[1:])]
        self.first_words = [node.start for node in self.nodes]
        self.last_words, self.head_words = self.first_words.copy(), self.first_words.copy()
        for number, node in reversed(list(enumerate(self.nodes))):
            if overt := [self.numbers[child] for child in node.children if child.start != EMPTY]:
                last = self.last_words[number] = self.last_words[overt[-1]]
                words = [self.head_words[child] for child in overt]
                outward = (word for word in words if not node.start <= heads[word] - 1 <= last)
                self.head_words[number] = next(outward, words[0])
        for number, node in enumerate(self.nodes):
            if node.start == EMPTY:
                word = self.head_words[number] = self.head_words[self.parents[number]]
                self.first_words[number] = self.last_words[number] = word

    def parents_after(self, origins: Mapping[int, int]) -> list[int]:
        """List the parent of each node, once these nodes have moved to their origins."""
        return [origins.get(number, parent) for number, parent in enumerate(self.parents)]

    def origin_pairs(self) -> Pairs:
        """Pair each node that has words with the phrases that it may have been moved from.

        Uncrossing raises a node from below its parent, and lowers punctuation from the top. The
        parent itself is the choice of a node that has not moved.
        """
        has_words = np.array([node.start != EMPTY for node in self.nodes])
        is_phrase = has_words & [bool(node.children) for node in self.nodes]
        allowed = self._dominates[self.parents] & is_phrase
        allowed[:, TOP] = True
        return self._pairs(allowed & has_words[:, None] & ~self._dominates)

    def filler_pairs(self, traces: Iterable[int]) -> Pairs:
        """Pair each of these nodes with every other that could bear its index, and with `TOP`."""
        allowed = np.zeros_like(self._dominates)
        allowed[list(traces)] = [not node.label.empty for node in self.nodes]
        return self._pairs(allowed & ~self._dominates)

    @cached_property
    def _dominates(self) -> NDArray[np.bool_]:
        """Whether the node of a row is that of a column, or lies above it."""
        dominates = np.eye(len(self.nodes), dtype=bool)
        for number, parent in enumerate(self.parents):
            dominates[:, number] |= dominates[:, parent]
        return dominates

    def _pairs(self, allowed: NDArray[np.bool_]) -> Pairs:
        node, candidate = allowed.nonzero()
        above = self._dominates.astype(np.float32)
        shared_ancestors, depths = (above.T @ above)[node, candidate], above.sum(0)
        first, last = np.array(self.first_words), np.array(self.last_words)
        rightwards, leftwards = first[candidate] - last[node], first[node] - last[candidate]
        gap = rightwards.clip(min=0) - leftwards.clip(min=0)
        up, down = depths[node] - shared_ancestors, depths[candidate] - shared_ancestors
        return Pairs(*(column.astype(np.int32) for column in (node, candidate, up, down, gap)))
