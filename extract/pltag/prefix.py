"""Prefix trees, and the fringe: the only part of them where the next tree can attach.

A prefix tree is held at a point between two nodes, as a zipper: all to the left of that point is
finished, and the rest is still as the elementary trees have it. Nothing is ever changed, so the
analyses in a beam share what they have in common.

The *fringe* is the walk from the last word up, and down again to the next open leaf or stub. After
*Peter often*, it leaves the ADVP and enters the predicted VP:

>>> from ..pltag import replay
>>> peter = "(S (NP-SBJ (NNP Peter)) (VP (ADVP (RB often)) (VP (VBZ reads))))"
>>> after_often = replay(derivation_of(peter))[2].result
>>> for point in fringe(after_often):
...     print("in", point.node.category, "before", [node.category for node in point.ahead])
in ADVP before []
in VP before ['VP']
in VP before ['VBZ']
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from ..tag import Part, PartKind, Template
from ..tag.parts import OVERT_PHRASES
from ..trees.label import Label
from .siblings import Siblings, chained, in_front

#: Finished nodes as a linked list, the last one first: `(node, (earlier node, ()))`.
Finished = tuple[Any, ...]
# An enum's attributes are slow to look up.
_EMPTY, _FOOT = PartKind.EMPTY, PartKind.FOOT

# These three classes are compared by identity. They are not frozen only because a parser makes
# a thousand of them for each word, and frozen ones take much longer to make.


@dataclass(slots=True, eq=False)
class TreeUse:
    """One use of a supertag or a prediction tree in a prefix tree."""

    template: Template
    #: It tells uses apart. A prediction's number passes to the tree that verifies it.
    number: int
    word: int  #: The position of its anchor, or of the word that predicted it.
    foot: "PrefixNode | None" = None  #: The node that it was adjoined at.


@dataclass(slots=True, eq=False)
class PrefixNode:
    """A node's two halves. They are from different trees where one tree attaches to another."""

    part: Part  #: The lower half. If it is a slot or a foot, the node is still an open leaf.
    tree: TreeUse  #: The tree that has this part.
    depth: int  #: Of the part in that tree, from 0 at the top of the spine.
    upper: Part | None  #: The upper half. The root has none.
    upper_number: int  #: The number of the tree that has the upper half.
    children: Finished | None = None  #: It is None until the node is finished.

    @property
    def category(self) -> str:
        return self.part.label.category

    def below(self, upper: Part | None, number: int) -> "PrefixNode":
        """Put this lower half under another upper half."""
        return PrefixNode(self.part, self.tree, self.depth, upper, number, self.children)

    def finished(self, children: Finished) -> "PrefixNode":
        """Give the node its final children."""
        return PrefixNode(self.part, self.tree, self.depth, self.upper, self.upper_number, children)

    def unfold(self) -> Siblings["PrefixNode"]:
        """Make the children that its elementary tree gives it."""
        tree, depth, children = self.tree, self.depth + 1, []
        for part in self.part.children:
            if part.kind is _FOOT and tree.foot:
                children.append(tree.foot.below(part, tree.number))
            else:
                children.append(PrefixNode(part, tree, depth, part, tree.number))
        return chained(children)


@dataclass(slots=True, eq=False)
class Prefix:
    """A prefix tree, held at a point among the children of `node`."""

    node: PrefixNode
    behind: Finished  #: The children before the point.
    ahead: Siblings[PrefixNode]  #: The children after it.
    #: The point just before `node`. At the top there is none, and `node` is a placeholder.
    outside: "Prefix | None"

    @property
    def is_at_end(self) -> bool:
        return not self.outside and not self.ahead

    def before(self, node: PrefixNode) -> "Prefix":
        """Put `node` in the place of the next child."""
        return Prefix(self.node, self.behind, in_front(node, self.ahead[1:]), self.outside)

    def after(self, node: PrefixNode) -> "Prefix":
        """Put a finished `node` in the place of the next child, and move past it."""
        return Prefix(self.node, (node, self.behind), self.ahead[1:], self.outside)


_ABOVE_ROOT = Part(Label.of(""), PartKind.SPINE)


def root_of(tree: TreeUse, upper: Part | None = None, number: int = 0) -> PrefixNode:
    """Make the top node of a tree, under the upper half of the tree with this number."""
    return PrefixNode(tree.template.root, tree, 0, upper, number)


def before_root(tree: TreeUse) -> Prefix:
    """Start a prefix tree. Its placeholder remembers the tree by which the whole will attach."""
    return Prefix(PrefixNode(_ABOVE_ROOT, tree, -1, None, 0), (), (root_of(tree),), None)


def advance(prefix: Prefix) -> Prefix | None:
    """Take one step in the walk around the tree. There is none at a leaf that lacks its word."""
    if not prefix.ahead:
        outside = prefix.outside
        return outside.after(prefix.node.finished(prefix.behind)) if outside else None
    child = prefix.ahead[0]
    if child.children is not None or child.part.kind is _EMPTY:
        return prefix.after(child)
    if child.part.kind in OVERT_PHRASES:
        return Prefix(child, (), child.unfold(), prefix)
    return None


def fringe(prefix: Prefix) -> Iterator[Prefix]:
    """Yield the points from this one to the next open leaf or stub, or to the end of the tree."""
    point: Prefix | None = prefix
    while point:
        yield point
        point = advance(point)


def end_of_fringe(prefix: Prefix) -> Prefix:
    while point := advance(prefix):
        prefix = point
    return prefix
