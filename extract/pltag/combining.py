"""Pre-combine the trees that one word predicts, so that a parser can add them in one step.

In *I think the cat sleeps*, the word *the* needs the NP of *cat* and the S of *sleeps* at once. In
the combined tree, each half of a node has the number of the tree that it is from:

>>> show_predictions("(VP (VB think) (S (NP-SBJ (DT the) (NN cat)) (VP (VBZ sleeps))))")
the predicts (NP (NN ...)) for cat
the predicts (S (NP) (VP ...)) for sleeps
together: (S_2 (NP^2_1 (NN^1_1 ...)) (VP^2_2 ...))
"""

from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Any, Literal, NamedTuple

from ..runtime.caches import Memo, interning
from ..runtime.recursion import deep_recursion
from ..tag import Derived, MarkedNode, Part, PartKind, Template, TreeKind
from ..tag.marked import UNMARKED
from ..tag.parts import OPEN_LEAVES
from ..trees.node import Node
from .paths import Prediction


class Joint(NamedTuple):
    """How one prediction tree attaches to another of its combination."""

    host: int  #: The index of that other tree.
    at: Literal["slot", "site"]  #: An auxiliary tree can adjoin at a slot that is still open.
    node: int  #: The index of that slot or site.
    gap: int = 0  #: For a sister tree, how many children of the site come before it.


#: Makes the node under an auxiliary tree's foot, from the marker of that foot.
_UnderFoot = Callable[[int], MarkedNode]


class Combination:
    """The trees predicted at one word, in the order of their anchors. Equal ones are one object.

    Each tree has a joint, except the one by which the whole attaches.
    """

    @staticmethod
    def of(trees: tuple[Template, ...], joints: tuple[Joint | None, ...]) -> "Combination":
        return _COMBINATIONS[trees, joints]

    def __init__(self, trees: tuple[Template, ...], joints: tuple[Joint | None, ...]) -> None:
        self.trees, self.joints = trees, joints

    def __reduce__(self) -> tuple[Any, ...]:
        return Combination.of, (self.trees, self.joints)

    @property
    def top(self) -> Template:
        """The tree by which the whole attaches."""
        return self.trees[self.joints.index(None)]

    @cached_property
    def text(self) -> str:
        """Its entry in prediction.tsv. A tree that is predicted alone has no markers there."""
        return self.trees[0].text if len(self.trees) == 1 else self.marked.text()

    @cached_property
    @deep_recursion
    def marked(self) -> MarkedNode:
        """The trees joined into one, with the number of its tree, from 1, on each half."""
        top = self.joints.index(None)
        root = self._node(top, self.top.root, UNMARKED, None)
        return root.as_root_of(self.top, top + 1)

    def _node(self, tree: int, part: Part, upper: int, foot: _UnderFoot | None) -> MarkedNode:
        """Build a node of the tree with this index, under an upper half with marker `upper`."""

        def lower_half(upper: int) -> MarkedNode:
            return self._lower_half(tree, part, upper, foot)

        if adjoined := self._attached(tree, part, TreeKind.AUXILIARY):
            other = adjoined[0]
            return self._node(other, self.trees[other].root, upper, lower_half)
        return lower_half(upper)

    def _lower_half(self, tree: int, part: Part, upper: int, foot: _UnderFoot | None) -> MarkedNode:
        if fillers := self._attached(tree, part, TreeKind.INITIAL):
            return self._node(fillers[0], self.trees[fillers[0]].root, upper, None)
        if part.kind is PartKind.FOOT and foot:
            return foot(upper)
        marker = tree + 1
        children = [self._node(tree, child, marker, foot) for child in part.children]
        for other in self._attached(tree, part, TreeKind.SISTER):
            joint = self.joints[other]
            assert joint, "a tree that attaches has a joint"
            children.insert(joint.gap, self._node(other, self.trees[other].root, other + 1, None))
        lower = UNMARKED if part.kind in OPEN_LEAVES else marker
        return MarkedNode(part.label, part.kind, children, upper, lower)

    def _attached(self, host: int, part: Part, kind: TreeKind) -> list[int]:
        """List the trees of one kind that attach at a node of the tree with index `host`."""
        return self._attachments.get((host, part, kind), [])

    @cached_property
    def _attachments(self) -> dict[tuple[int, Part, TreeKind], list[int]]:
        attachments: dict[tuple[int, Part, TreeKind], list[int]] = {}
        for index, (tree, joint) in enumerate(zip(self.trees, self.joints, strict=True)):
            if joint:
                host = self.trees[joint.host]
                parts = host.slots if joint.at == "slot" else host.site_parts
                attachments.setdefault((joint.host, parts[joint.node], tree.kind), []).append(index)
        return attachments


_COMBINATIONS: Memo[tuple[Any, Any], Combination] = interning(lambda key: Combination(*key))


def by_word(predictions: Mapping[int, Prediction]) -> dict[int, list[int]]:
    """For each word that predicts, list the anchors of the trees that it predicts."""
    groups: dict[int, list[int]] = {}
    for anchor, prediction in predictions.items():
        groups.setdefault(prediction.at, []).append(anchor)
    return groups


def combine(
    derived: Derived, predictions: Mapping[int, Prediction], anchors: list[int]
) -> Combination:
    """Join the prediction trees of these anchors, which one word predicts."""
    trees = tuple([predictions[anchor].tree for anchor in anchors])
    return Combination.of(trees, tuple([_joint(derived, word, anchors, trees) for word in anchors]))


def _joint(
    derived: Derived, word: int, anchors: list[int], predicted: tuple[Template, ...]
) -> Joint | None:
    """Find where the tree of `word` attaches among the `predicted` trees of the `anchors`."""
    trees = derived.trees
    while (host := derived.heads[word]) not in anchors:
        # A tree that adjoins at the root of one that is not needed yet attaches in its place.
        if trees[word].kind is not TreeKind.AUXILIARY:
            return None
        root = len(trees[host].template.spine) - 1
        if trees[host].site_for[trees[word].template] != root:
            return None
        if trees[host].kind is TreeKind.SISTER:
            return None
        word = host
    index, template = anchors.index(host), trees[word].template
    if template.kind is TreeKind.INITIAL:
        return Joint(index, "slot", derived.fillers[host].index(word))
    supertag, site = trees[host].template, trees[host].site_for[template]
    cut_off = len(supertag.spine) - len(predicted[index].spine)  # The prediction lacks these sites.
    if template.kind is TreeKind.AUXILIARY:
        return Joint(index, "site", site - cut_off)
    # The host is new on the path, so at most the first child of the site comes before the sister.
    first = derived.site_nodes(host)[site].children[0]
    own_before = 0 if first is derived.tops[word] or _is_sister(derived, first) else 1
    gap = supertag.site_parts[site].gap(own_before, template.place)
    return Joint(index, "site", site - cut_off, gap)


def _is_sister(derived: Derived, node: Node) -> bool:
    return node in derived.tops and derived.trees[derived.tops.index(node)].kind is TreeKind.SISTER
