"""What the finishing network knows of a node, and the labels that it chooses among."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from ....trees.label import Label
from ....trees.node import EMPTY
from .answers import Choices
from .bare import NO_PAIRS, BareTree, Numbers, Pairs

#: A *clue* is one fact about the labels around a node. It gets a vector if it occurs so often.
FREQUENT_CLUE = 3


class Question(NamedTuple):
    """A bare tree as numbers. The first two arrays have a row for each node."""

    words: Numbers  #: The positions of its head word, its first word and its last.
    clues: Numbers  #: The ids of its clues.
    origins: Pairs
    fillers: Pairs


@dataclass(frozen=True)
class Vocabulary:
    """What a treebank's trees have beyond their supertags. Models store these fields by name."""

    crossing: bool  #: Whether uncrossing has moved any node.
    functions: list[str]  #: The first is the empty one.
    traces: list[str]  #: The names of the nodes that can have a filler.
    clues: list[str]

    @staticmethod
    def of(examples: Iterable[tuple[BareTree, Choices]]) -> "Vocabulary":
        crossing, functions, traces, clues = False, {""}, set[str](), Counter[str]()
        for tree, right in examples:
            crossing |= bool(right.origins)
            functions.update(right.functions)
            traces.update(_name(tree.nodes[trace].label) for trace in right.fillers)
            clues.update(clue for row in _clues(tree) for clue in row)
        frequent = [clue for clue, count in clues.items() if count >= FREQUENT_CLUE]
        return Vocabulary(crossing, sorted(functions), sorted(traces), frequent)

    @property
    def has_labels(self) -> bool:
        """Whether the treebank has any function or co-index."""
        return len(self.functions) > 1 or bool(self.traces)

    @cached_property
    def function_ids(self) -> dict[str, int]:
        return {function: id for id, function in enumerate(self.functions)}

    @cached_property
    def _clue_ids(self) -> dict[str, int]:
        """The id of each frequent clue. The id 0 stands for all others."""
        return {clue: id for id, clue in enumerate(self.clues, 1)}

    def question(self, tree: BareTree) -> Question:
        """Turn a tree into numbers. It has no candidates for what the treebank lacks."""
        traces = [
            number
            for number, node in enumerate(tree.nodes)
            if node.start == EMPTY and _name(node.label) in self.traces
        ]
        return Question(
            np.array([tree.head_words, tree.first_words, tree.last_words], np.int32).T,
            np.array([[self._clue_ids.get(c, 0) for c in row] for row in _clues(tree)], np.int32),
            tree.origin_pairs() if self.crossing else NO_PAIRS,
            tree.filler_pairs(traces) if traces else NO_PAIRS,
        )


def _name(label: Label) -> str:
    """Name a node by its label, and an empty element by its kind."""
    return label.empty or str(label)


def _clues(tree: BareTree) -> list[list[str]]:
    """Describe the surroundings of each node. Models store these texts, so they must stay."""
    names = [_name(node.label) for node in tree.nodes]
    tags = {node.start: node.label.category for node in tree.nodes if not node.children}
    before, after = [""] * len(names), [""] * len(names)
    for node in tree.nodes:
        for left, right in pairwise(tree.numbers[child] for child in node.children):
            before[right], after[left] = names[left], names[right]
    rows = []
    for number, node in enumerate(tree.nodes):
        name, parent = names[number], tree.parents[number]
        word, parents_word = tree.head_words[number], tree.head_words[parent]
        side = "head" if word == parents_word else "left" if word < parents_word else "right"
        children = [_name(child.label) for child in node.children] or [""]
        rows.append(
            [
                f"label {name}",
                f"tag {tags[word]}",
                f"place {side} {names[parent]}",
                f"label and place {name} {side} {names[parent]}",
                f"above {names[parent]} {names[tree.parents[parent]]}",
                f"parent's tag {side} {tags[parents_word]}",
                f"before {before[number]}",
                f"after {after[number]}",
                f"first child {name} {children[0]}",
                f"last child {name} {children[-1]}",
            ]
        )
    return rows
