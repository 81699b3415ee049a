"""The arguments that do not stand in the phrase to which they belong.

Treebanks mark them in three ways: by an empty element, by a crossing branch, or by a secondary
edge. Normalising and uncrossing remove the first two, so they are noted here beforehand.
"""

from collections import defaultdict

from msgspec import Struct

from ..annotate.crossing import Moves
from ..annotate.rules import FamilySettings
from ..trees.label import Label
from ..trees.node import EMPTY, Node, Sentence


class Absentee(Struct, frozen=True):
    """A child that a phrase has underlyingly, but not among its words."""

    label: Label
    filler: Node | None  #: The node that has its words, if there is one.


class Displacements:
    """What is out of its place in one sentence, which must not have been normalised yet."""

    def __init__(self, sentence: Sentence, settings: FamilySettings | None) -> None:
        self.absent: defaultdict[Node, list[Absentee]] = defaultdict(list)  #: By their parents.
        self.fillers: set[Node] = set()  #: They are no arguments in the phrases where they stand.
        self.has_empty_elements = False
        if not settings:
            return
        for child, parent, edge in sentence.secondary:
            self.absent[parent].append(Absentee(Label.parse(child.label.category, edge), child))
        if settings.empty_arguments:
            self._find_empty_arguments(sentence.tree, settings)

    def add_moves(self, moves: Moves) -> None:
        """Note the nodes that were moved to make the tree continuous."""
        for node, origin in moves.items():
            if origin:
                self.fillers.add(node)
                self.absent[origin].append(Absentee(node.label, node))

    def _find_empty_arguments(self, tree: Node, settings: FamilySettings) -> None:
        indexed: dict[str, Node] = {}
        empty_children: list[tuple[Node, Node]] = []
        phrases = [tree]
        for parent in phrases:
            if parent.label.indices:
                indexed.setdefault(parent.label.coindex, parent)
            for child in parent.children:
                if child.start == EMPTY:
                    empty_children.append((parent, child))
                elif child.children:
                    phrases.append(child)
        self.has_empty_elements = bool(empty_children)
        for parent, child in empty_children:
            # The last element tells what the phrase is, as in (SBAR (-NONE- 0) (S (-NONE- *T*-1))).
            phrase = element = child
            while element.children:
                phrase, element = element, element.children[-1]
            filler = None
            if element.label.empty in settings.traces:
                # Some treebanks write the index on the phrase above the empty element.
                index = element.label.coindex or phrase.label.coindex
                if index and (filler := indexed.get(index)):
                    self.fillers.add(filler)
            if element.label.empty in settings.empty_arguments:
                self.absent[parent].append(Absentee(child.label.unindexed, filler))
